// What the table shows of each row of a marked sheet.
import { isSolved } from "../../engine/check-moves.js";
import type { MarkedRow, MarkedSheet } from "../../engine/marking/sheet.js";

export const VERDICTS = ["right", "wrong", "blank", "unread"] as const;
export type Verdict = (typeof VERDICTS)[number];

export interface Student {
  /** The row's number, as a spreadsheet shows it. */
  row: number;
  name: string;
  verdict: Verdict;
  mark: MarkedRow;
}

function verdictOf({ checked, fewest, moves }: MarkedRow): Verdict {
  if (!checked) return "unread";
  if (isSolved(checked) || (fewest === -1 && checked.claimed === -1)) return "right";
  return moves === "" ? "blank" : "wrong";
}

const NAME = /name|student|姓名|名字|学生|學生|学号|學號|座号|座號/i;

/** The columns that say whose row it is. If none is named so, it is the first that the marks were not made from. */
function nameColumnsOf({ table, columns }: MarkedSheet): number[] {
  const names = table.header.fields;
  const others = [...names.keys()].filter((column) => !Object.values(columns).includes(column));
  const named = others.filter((column) => NAME.test(names[column] ?? ""));
  return named.length > 0 ? named : others.filter((column) => column < columns.start).slice(0, 1);
}

export function studentsOf(sheet: MarkedSheet): Student[] {
  const nameColumns = nameColumnsOf(sheet);
  return sheet.table.rows.flatMap((tableRow) => {
    const { row, fields } = tableRow;
    const mark = sheet.marks.get(tableRow);
    const name = nameColumns.map((column) => fields[column] ?? "").join(" ");
    return mark ? [{ row, name: name.trim(), verdict: verdictOf(mark), mark }] : [];
  });
}
