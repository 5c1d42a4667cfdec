#include "notation/table_header.hpp"

#include <algorithm>
#include <span>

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

/// Examines the rows below a line that may be a header.
class Columns {
 public:
  Columns(const Record& header, Records rows, std::optional<Size> size)
      : header_(header), rows_(rows), size_(size) {}

  /// Returns the number of cells in the column's first whole board, or 0 if it has none.
  [[nodiscard]] int boardSizeIn(std::size_t column) const {
    for (const Record& row : rows_) {
      if (!isFull(row) || column >= row.fields.size()) continue;
      const std::string cell = undoNumberFormat(row.fields[column]);
      if (hasLostGap(cell)) return 9;
      BoardOptions options{.size = size_};
      const ParsedBoard board = parseOneBoard(cell, options);
      if (!board.error && board.position.size() > 1)
        return isGrid(column, board.shape.cells()) ? 0 : board.shape.cells();
    }
    return 0;
  }

  /// Returns the columns that fit a role best. "Start time" and "final score" are not boards, so a name must
  /// either be exact or be above boards.
  [[nodiscard]] std::vector<std::size_t> withRole(Label role) const {
    constexpr std::string_view kExactNames =
        " start initial goal target 初始 起始 起点 起點 目标 目標 终点 終點 ";
    std::vector<std::size_t> best;
    int bestRank = 1;
    for (std::size_t column = 0; column < header_.fields.size(); ++column) {
      const Text name = header_.fields[column];
      if (roleOf(name) != role) continue;
      const int rank = 2 * int{boardSizeIn(column) > 0 || hasGoalName(column)} +
                       int{kExactNames.contains(" " + plainName(name) + " ")};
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
};

std::optional<TableHeader> headerOf(Text text, char32_t delimiter, Records records,
                                    std::optional<Size> size) {
  const Record& names = records[0];
  const Columns columns(names, records.subspan(1), size);
  std::vector<std::size_t> starts = columns.withRole(Label::Start);
  const std::vector<std::size_t> goals = columns.withRole(Label::Goal);
  // Beside a goal, the only other column of boards is the start, whatever it is called.
  if (starts.empty() && goals.size() == 1) starts = columns.withBoardsExcept(goals[0]);
  if (starts.size() != 1 || goals.size() > 1) return std::nullopt;
  TableHeader header{delimiter, names, starts[0]};
  int cells = columns.boardSizeIn(starts[0]);
  if (!goals.empty()) {
    header.goalColumn = goals[0];
    cells = cells > 0 ? cells : columns.boardSizeIn(goals[0]);
  } else if (const std::vector<std::size_t> unused = columns.withBoardsExcept(starts[0]); !unused.empty()) {
    header.unusedColumn = unused[0];
  }
  if (cells == 0) return std::nullopt;

  // Only titles and a shared goal may come before the rows.
  const Result<ParsedBoards> above = parseBoards(toUtf8(text.substr(0, names.end)), {.size = size});
  for (const ParsedBoard& board : above ? std::span(above->entries) : std::span<const ParsedBoard>()) {
    if (board.error || board.shape.cells() < std::min(cells, 6)) continue;
    if (header.sharedGoal || board.line >= names.line || std::ranges::count(board.labels, Label::Goal) == 0)
      return std::nullopt;
    header.sharedGoal = board;
  }
  return header;
}

}  // namespace

std::optional<TableHeader> findTableHeader(Text text, std::optional<Size> size) {
  constexpr std::size_t kMaxTitles = 20, kSampleRows = 30;
  text = text.substr(0, kMaxTextBytes / 2);
  for (const char32_t delimiter : Text(U"\t;|,，；")) {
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
