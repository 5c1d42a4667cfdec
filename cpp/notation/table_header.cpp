#include "notation/table_header.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "notation/boards.hpp"
#include "puzzle/goals.hpp"

namespace hopslide {
namespace {

using Records = std::span<const Record>;

/// Returns a column's name in lower case, without a word such as "state" at its end.
std::string plainName(Text field) {
  std::string name = lowerTrimmed(toHalfWidth(toUtf8(field)));
  std::ranges::replace(name, '_', ' ');
  for (const std::string_view suffix : {":", "state", "board", "position", "状态", "狀態", "局面", "盤面"}) {
    if (name.ends_with(suffix)) name.resize(name.size() - suffix.size());
  }
  return lowerTrimmed(name);
}

Label roleOf(Text field) {
  constexpr std::size_t kMaxNameLength = 24;
  if (field.size() > kMaxNameLength) return Label::Other;
  const std::string name = plainName(field);
  return name == "to" || name == "finish" || name == "结束" || name == "結束" ? Label::Goal
                                                                              : labelOf(fromUtf8(name));
}

bool namesRole(const Record& record) {
  return record.fields.size() > 1 &&
         std::ranges::any_of(record.fields, [](Text field) { return isRole(roleOf(field)); });
}

/// Returns the number of cells in the board that a field holds, or 0 if it does not hold a whole board.
int boardSizeOf(Text field, std::optional<Size> size) {
  const std::string cell = undoNumberFormat(field);
  if (hasLostGap(cell)) return 9;
  BoardOptions options{.size = size};
  const ParsedBoard board = parseOneBoard(cell, options);
  return !board.error && board.position.size() > 1 ? board.shape.cells() : 0;
}

bool namesBothRoles(const Record& record) {
  return std::ranges::count(record.fields, Label::Start, roleOf) > 0 &&
         std::ranges::count(record.fields, Label::Goal, roleOf) > 0;
}

/// Examines the rows below a line that may be a header.
class Columns {
 public:
  Columns(const Record& header, Records rows, std::optional<Size> size)
      : header_(header), rows_(rows), size_(size), namesBoth_(namesBothRoles(header)) {}

  /// Returns the number of cells in the column's first whole board, or 0 if it has none.
  [[nodiscard]] int boardSizeIn(std::size_t column) const {
    for (const Record& row : rows_) {
      if (!isFull(row) && !hasThirdBoard(row)) continue;
      if (const int cells = boardSizeAt(row, column); cells > 0) return isGrid(column, cells) ? 0 : cells;
    }
    return 0;
  }

  /// Whether the column has a board of the same size beside each start, and no name that says otherwise.
  [[nodiscard]] bool holdsGoals(std::size_t column, std::size_t starts) const {
    const Label role = roleOf(header_.fields[column]);
    return (role == Label::Other || role == Label::Output) &&
           std::ranges::all_of(rows_, [&](const Record& row) {
             const int cells = boardSizeAt(row, starts);
             return cells == 0 || !isFull(row) || cells == boardSizeAt(row, column);
           });
  }

  /// Returns the columns that fit a role best. "Start time" and "final score" are not boards, so a name must
  /// either be exact or be above boards.
  [[nodiscard]] std::vector<std::size_t> withRole(Label role) const {
    std::vector<std::size_t> best;
    int bestRank = 1;
    for (std::size_t column = 0; column < header_.fields.size(); ++column) {
      const Text name = header_.fields[column];
      if (roleOf(name) != role) continue;
      const int rank = 2 * int{boardSizeIn(column) > 0 || hasGoalName(column)} + int{isExactName(name)};
      if (rank > bestRank) best.clear();
      if (rank >= bestRank) best.push_back(column);
      bestRank = std::max(bestRank, rank);
    }
    return best;
  }

  /// Returns the columns that hold boards, apart from one.
  [[nodiscard]] std::vector<std::size_t> withBoardsExcept(std::size_t used) const {
    std::vector<std::size_t> found;
    for (std::size_t column = 0; column < header_.fields.size(); ++column) {
      if (column != used && boardSizeIn(column) > 0) found.push_back(column);
    }
    return found;
  }

 private:
  [[nodiscard]] int boardSizeAt(const Record& row, std::size_t column) const {
    return column < row.fields.size() ? boardSizeOf(row.fields[column], size_) : 0;
  }

  /// Whether the row has more boards than the start and the goal that the header names.
  [[nodiscard]] bool hasThirdBoard(const Record& row) const {
    constexpr std::size_t kFieldsTried = 8;
    int boards = 0;
    for (std::size_t at = 0; namesBoth_ && at < std::min(kFieldsTried, row.fields.size()); ++at)
      boards += int{row.fields[at].size() > 2 && boardSizeAt(row, at) > 0};
    return boards > 2;
  }

  /// Whether the row has the header's number of fields. Empty fields at the end of either do not matter.
  [[nodiscard]] bool isFull(const Record& row) const {
    const auto used = [](const Record& record) {
      std::size_t count = record.fields.size();
      while (record.fields[count - 1].empty() && count > 1) --count;
      return count;
    };
    // "Start,," above a board is a label in a sheet, and not a header.
    return used(row) <= header_.fields.size() && row.fields.size() > 1 &&
           (std::ranges::count(header_.fields, U"") + 1 < std::ssize(header_.fields) ||
            std::ranges::count(row.fields, U"") + 1 < std::ssize(row.fields));
  }

  [[nodiscard]] bool hasGoalName(std::size_t column) const {
    return std::ranges::any_of(rows_, [&](const Record& row) {
      return column < row.fields.size() && isGoalName(lowerTrimmed(toUtf8(row.fields[column])));
    });
  }

  /// The row "1 2 3 4" of a large grid is also a whole board. Returns whether the column holds such a grid.
  [[nodiscard]] bool isGrid(std::size_t column, int width) const {
    std::string lines;
    for (const Record& row : rows_)
      lines.append(column < row.fields.size() ? toUtf8(row.fields[column]) : "").append("\n");
    const Result<ParsedBoards> boards = parseBoards(width <= kMaxSide ? lines : "");
    return boards && std::ranges::any_of(boards->entries, [&](const ParsedBoard& board) {
             return !board.error && board.shape.rows > 1 && board.shape.columns == width;
           });
  }

  const Record& header_;
  Records rows_;
  std::optional<Size> size_;
  bool namesBoth_;
};

/// For a table that names no goal, takes its only other column of boards as the goal, if there is one.
void guessGoalColumn(const Columns& columns, TableHeader& header) {
  const std::vector<std::size_t> others = columns.withBoardsExcept(header.startColumn);
  for (const std::size_t column : others) {
    if (header.sharedGoal || !columns.holdsGoals(column, header.startColumn)) {
      header.unusedColumn = column;
    } else if (header.goalColumn) {
      header.unusedColumn = std::exchange(header.goalColumn, std::nullopt);
      break;
    } else {
      header.goalColumn = column;
    }
  }
  header.isGoalGuessed = header.goalColumn.has_value();
}

/// Only titles and a shared goal may come before the rows. Returns false if a board there shows that the
/// text is not a table.
bool readAbove(Text text, int cells, std::optional<Size> size, TableHeader& header) {
  const Result<ParsedBoards> above = parseBoards(toUtf8(text.substr(0, header.names.end)), {.size = size});
  for (const ParsedBoard& board : above ? std::span(above->entries) : std::span<const ParsedBoard>()) {
    if (board.error || board.shape.cells() < std::min(cells, 6)) continue;
    const bool isGoal = !header.sharedGoal && std::ranges::count(board.labels, Label::Goal) > 0;
    if (board.line >= header.names.line || (!isGoal && !header.goalColumn)) return false;
    if (isGoal) {
      header.sharedGoal = board;
    } else {
      header.strayBoardLine = board.line;
    }
  }
  return true;
}

std::optional<TableHeader> headerOf(Text text, char32_t delimiter, Records records,
                                    std::optional<Size> size) {
  const Record& names = records[0];
  const bool isSpaced = delimiter == ' ';
  // Any sentence has spaces, so such a header must name both roles, and have boards under both.
  if (isSpaced && !namesBothRoles(names)) return std::nullopt;
  std::vector<Record> rows(records.begin() + 1, records.end());
  for (Record& row : rows) {
    if (isSpaced) alignFromRight(row, names.fields.size());
  }
  const Columns columns(names, rows, size);
  std::vector<std::size_t> starts = columns.withRole(Label::Start);
  const std::vector<std::size_t> goals = columns.withRole(Label::Goal);
  // Beside a goal, the only other column of boards is the start, whatever it is called.
  if (starts.empty() && goals.size() == 1) starts = columns.withBoardsExcept(goals[0]);
  if (starts.size() != 1 || goals.size() > 1) return std::nullopt;
  TableHeader header{delimiter, names, starts[0]};
  if (!goals.empty()) header.goalColumn = goals[0];
  const int startCells = columns.boardSizeIn(starts[0]),
            goalCells = goals.empty() ? 0 : columns.boardSizeIn(goals[0]),
            cells = startCells > 0 ? startCells : goalCells;
  if (cells == 0 || (isSpaced && startCells != goalCells) || !readAbove(text, cells, size, header))
    return std::nullopt;
  if (goals.empty()) guessGoalColumn(columns, header);
  return header;
}

}  // namespace

std::optional<TableHeader> findTableHeader(Text text, std::optional<Size> size) {
  constexpr std::size_t kMaxTitles = 20, kSampleRows = 30;
  text = text.substr(0, kMaxTextBytes / 2);
  for (const char32_t delimiter : Text(U"\t;|,，； ")) {
    if (!text.contains(delimiter)) continue;
    CsvReader reader(text, delimiter);
    std::vector<Record> top;
    for (std::optional<Record> record; top.size() < kMaxTitles + kSampleRows && (record = reader.next());)
      top.push_back(std::move(*record));
    for (std::size_t at = 0; at < kMaxTitles && at + 1 < top.size(); ++at) {
      if (!namesRole(top[at])) continue;
      std::optional<TableHeader> header = headerOf(text, delimiter, Records(top).subspan(at), size);
      if (!header) continue;
      // A title may also mention the start, so the line below it is preferred.
      std::optional<TableHeader> below = namesRole(top[at + 1])
                                             ? headerOf(text, delimiter, Records(top).subspan(at + 1), size)
                                             : std::nullopt;
      return below ? below : header;
    }
  }
  return std::nullopt;
}

bool isExactName(Text name) {
  constexpr std::string_view kNames = " start initial goal target 初始 起始 起点 起點 目标 目標 终点 終點 ";
  return kNames.contains(" " + plainName(name) + " ");
}

void alignFromRight(Record& row, std::size_t width) {
  std::vector<Text>& fields = row.fields;
  if (fields.size() <= width) {
    fields.insert(fields.begin(), width - fields.size(), Text());
    return;
  }
  // An index of four digits may be a 2×2 board by chance.
  const auto first = fields.end() - static_cast<std::ptrdiff_t>(width);
  if (first[-1].size() <= 4 || boardSizeOf(first[-1], std::nullopt) == 0) fields.erase(fields.begin(), first);
}

std::string undoNumberFormat(Text cell) {
  if (const std::vector<Text> groups = split(cell, U".,");
      groups.size() == 3 && groups[1].size() == 3 && groups[2].size() == 3) {
    const std::u32string digits = std::u32string(groups[0]).append(groups[1]).append(groups[2]);
    if (digits.size() >= 8 && digits.size() <= 9 && parseNumber(digits) >= 0) return toUtf8(digits);
  }
  const std::size_t point = cell.find_first_of(U".,"), e = std::min(cell.find_first_of(U"Ee"), cell.size());
  if (point >= e || parseNumber(cell.substr(0, point)) < 0) return toUtf8(cell);
  const Text fraction = cell.substr(point + 1, e - point - 1);
  const int exponent = e == cell.size() ? 0 : parseNumber(trimmed(cell.substr(e + 1), U"+"));
  const std::size_t length = point + exponent;
  // Only a 3×3 is both a number and large enough to be changed in this way.
  if (parseNumber(fraction) < 0 || exponent < 0 || length < 8 || length > 9) return toUtf8(cell);
  std::string digits = toUtf8(cell.substr(0, point)) + toUtf8(fraction);
  if (digits.find_first_not_of('0', length) != std::string::npos) return toUtf8(cell);
  digits.resize(length, '0');
  return digits;
}

bool hasLostGap(std::string_view cell) {
  return std::ranges::is_permutation(cell, std::string_view("12345678"));
}

}  // namespace hopslide
