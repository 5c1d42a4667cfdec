#include "notation/table.hpp"

#include <algorithm>
#include <utility>

#include "notation/boards.hpp"

namespace hopslide {
namespace {

/// Whether the record is a comment, the header again, or a Markdown fence or rule.
bool isSkipped(const Record& record, const TableHeader& header) {
  const Text first = record.fields[0];
  const bool isComment =
      first.starts_with(U"# ") || first.starts_with(U"//") || first.starts_with(U"```") ||
      (record.fields.size() == 1 && first.starts_with('#') && spreadsheetErrorLength(first) == 0);
  const auto isRule = [](Text field) {
    return field.empty() || (field.size() > 1 && trimmed(field, U"-:+").empty());
  };
  return record.row <= header.names.row || isComment || record.fields == header.names.fields ||
         (header.delimiter == '|' && std::ranges::all_of(record.fields, isRule));
}

/// Whether the record is a line of words that has no columns, such as "Exported on Monday".
bool isFooter(const Record& record) {
  const auto isLetter = [](char32_t c) { return c >= 'A' && !isOneOf(c, U"WwBbXx_"); };
  return record.fields.size() == 1 && std::ranges::count_if(record.fields[0], isLetter) > 3;
}

/// The same for a table that is separated by spaces, where any words fill the columns.
bool isSpacedFooter(const Record& record) {
  return std::ranges::none_of(record.fields, [](Text field) {
    return field.size() > 2 && field.find_first_of(U"12*_") != Text::npos;
  });
}

Text labelIn(const Record& record) { return split(record.fields[0], U":：=")[0]; }

/// Whether the record may begin a goal for all the rows, as "Goal: 12345678." does.
bool beginsGoal(const Record& record, const TableHeader& header) {
  const bool isOneField = record.fields.size() == 1;
  return (isOneField || (!header.goalColumn && isExactName(labelIn(record)))) &&
         labelOf(labelIn(record)) == Label::Goal;
}

std::string nameOf(const TableHeader& header, std::size_t column) {
  const Text name = header.names.fields[column];
  return name.empty() ? std::to_string(column + 1) : toUtf8(name);
}

}  // namespace

std::optional<Table> Table::find(Text text, std::optional<Size> size) {
  return findTableHeader(text, size).transform([&](const TableHeader& header) {
    return Table(text, header, size);
  });
}

Table::Table(Text text, const TableHeader& header, std::optional<Size> size)
    : size_(size),
      startName_(nameOf(header, header.startColumn)),
      sharedGoal_(header.sharedGoal),
      strayBoardLine_(header.strayBoardLine) {
  if (header.goalColumn) goalName_ = nameOf(header, *header.goalColumn);
  if (header.isGoalGuessed)
    notes_.push_back(Error("goal-guessed", "goal-column").with("value", goalName_.value_or("")));
  if (header.unusedColumn)
    notes_.push_back(
        Error("board-ignored", "column-ignored").with("value", nameOf(header, *header.unusedColumn)));

  CsvReader reader(text, header.delimiter);
  std::optional<Record> goal;
  std::size_t rowsAboveGoal = 0;
  for (std::optional<Record> record; rows_.size() <= kMaxPuzzles && (record = reader.next());) {
    if (isSkipped(*record, header)) continue;
    if (beginsGoal(*record, header)) {
      goal = record;
      rowsAboveGoal = rows_.size();
    }
    addRow(*record, header);
  }
  if (goal && rowsAboveGoal > 0 && !sharedGoal_ && readGoalBelow(text, *goal)) rows_.resize(rowsAboveGoal);
  for (; rows_.size() > 1 && rows_.size() <= kMaxPuzzles && rows_.back().isFooter; rows_.pop_back())
    notes_.push_back(Error("board-ignored", "footer-ignored").with("line", rows_.back().line));
}

void Table::addRow(Record& record, const TableHeader& header) {
  const bool isSpaced = header.delimiter == ' ',
             isWords = isSpaced ? isSpacedFooter(record) : isFooter(record);
  if (isSpaced) alignFromRight(record, header.names.fields.size());
  const std::vector<Text>& fields = record.fields;
  const auto cellIn = [&](std::size_t column) {
    const Text field = column < fields.size() ? fields[column] : U"";
    Cell cell{toUtf8(field), undoNumberFormat(field)};
    const std::string& board = cell.repaired;
    if (board.contains('1') && board.contains('2') && !hasLostGap(board))
      ++(board.contains('0') && board.find_first_of("._*xX") == std::string::npos ? zeroGaps_ : otherGaps_);
    return cell;
  };
  const auto extra = std::span(fields).subspan(std::min(header.names.fields.size(), fields.size()));
  rows_.push_back({record.row, record.line, cellIn(header.startColumn),
                   cellIn(header.goalColumn.value_or(SIZE_MAX)),
                   std::ranges::count(extra, U"") < std::ssize(extra), isWords});
}

/// Takes the text from this record on as the goal of every row, if it is one board or is clearly meant as
/// one.
bool Table::readGoalBelow(Text text, const Record& record) {
  BoardOptions options{.size = size_};
  const Text rest = text.substr(record.fields[0].data() - text.data());
  ParsedBoard goal = parseOneBoard(toUtf8(rest), options);
  if ((goal.error || goal.position.size() == 1) &&
      (record.fields.size() > 1 || !isExactName(labelIn(record))))
    return false;
  goal.line = record.line;
  if (goal.error) goal.error->with("line", record.line);
  for (Error& note : goal.notes) note.with("line", record.line);
  sharedGoal_ = std::move(goal);
  return true;
}

/// Parses the row's start or, if that is given, the row's goal.
ParsedBoard Table::parseCell(const Row& row, const ParsedBoard* start, BoardOptions& options) const {
  const auto& [written, repaired] = start != nullptr ? row.goal : row.start;
  const bool isGapLost = hasLostGap(repaired) && size_.value_or(Size{3, 3}) == Size{3, 3};
  const std::string text = isGapLost ? "0" + repaired : repaired;
  ParsedBoard board = start != nullptr ? parseGoal(text, *start, options) : parseOneBoard(text, options);
  if (isGapLost && (zeroGaps_ == 0 || otherGaps_ > 0)) {
    board.error = Error("no-gap", "gap-lost").with("first", text).with("last", repaired + ".");
  } else if (isGapLost) {
    board.notes.push_back(
        Error("gap-assumed", "zero-restored").with("value", written).with("restored", text));
  } else if (written.empty()) {
    board.error = Error("empty", "no-start");
  } else if (board.error && written.find_first_of("Ee") != std::string::npos && repaired != written) {
    board.error = Error("bad-pieces", "digits-lost");
  } else if (!board.error && board.position.size() == 1) {
    board.error = Error("empty", "no-board");
  }
  board.line = row.line;
  for (Error& note : board.notes) note.with("line", row.line);
  if (board.error)
    board.error->with("line", row.line)
        .with("tableRow", row.row)
        .with("column", start != nullptr ? goalName_.value_or("") : startName_)
        .with("text", written);
  return board;
}

Table::Boards Table::boardsAt(std::size_t row) const {
  const Row& cells = rows_[row];
  if (strayBoardLine_ > 0)
    return {
        {.line = cells.line, .error = Error("bad-shape", "board-above-table").with("line", strayBoardLine_)}};
  if (cells.isTooWide)
    return {{.line = cells.line, .error = Error("bad-shape", "row-too-wide").with("line", cells.line)}};
  BoardOptions options{.size = size_};
  Boards boards{parseCell(cells, nullptr, options), sharedGoal_, options.conventions};
  // Each cell is a text of its own, so it may write the gap in its own way.
  options.conventions = {.frogSymbols = options.conventions.frogSymbols};
  if (!boards.start.error && !cells.goal.written.empty())
    boards.goal = parseCell(cells, &boards.start, options);
  for (const Error& note : notes_) {
    if (row == 0 || note.reason != "footer-ignored") boards.start.notes.push_back(note);
  }
  return boards;
}

}  // namespace hopslide
