#include "notation/custom_puzzle.hpp"

#include <algorithm>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "notation/rules.hpp"
#include "notation/text.hpp"
#include "puzzle/goals.hpp"
#include "puzzle/insertion_sort.hpp"

namespace hopslide {
namespace {

struct TextRow {
  std::string_view text;
  int line;
  bool followsEmptyLine = false;
};
using TextRows = std::span<const TextRow>;

/// A position as it was written, except that the gap is always ".".
struct WrittenPosition {
  Shape shape;
  std::vector<std::string> cells;
  bool isZeroTheGap = false;
};

struct StartAndGoal {
  WrittenPosition start, goal;
};

std::vector<TextRow> splitIntoRows(std::string_view text) {
  std::vector<TextRow> rows;
  bool isAfterEmpty = false;
  int number = 0;
  for (const std::string_view line : split(text, "\n")) {
    ++number;
    isAfterEmpty = isAfterEmpty || trimmed(line).empty();
    for (const std::string_view row : split(line, "/")) {
      if (!trimmed(row).empty())
        rows.push_back({trimmed(row), number, std::exchange(isAfterEmpty, false) && !rows.empty()});
    }
  }
  return rows;
}

Result<WrittenPosition> cellsOf(TextRows rows) {
  const bool isSpaced =
      std::ranges::any_of(rows, [](const TextRow& row) { return splitWords(row.text).size() > 1; });
  WrittenPosition written{{0, 0}};
  for (const auto& [text, line, followsEmptyLine] : rows) {
    if (followsEmptyLine && written.shape.rows > 0)
      return fail(Error("bad-shape", "second-board").with("line", line));
    if (text.contains(',')) return fail(Error("bad-symbol", "comma-in-own").with("line", line));
    const std::vector<std::string_view> cells = isSpaced ? splitWords(text) : splitCharacters(text);
    for (const std::string_view cell : cells) written.cells.emplace_back(cell);
    const auto width = static_cast<int>(cells.size());
    if (written.shape.rows++ == 0) written.shape.columns = width;
    if (width != written.shape.columns) {
      return fail(Error("bad-shape", isSpaced ? "ragged-by-spaces" : "ragged")
                      .with("line", line)
                      .with("row", written.shape.rows)
                      .with("cells", width)
                      .with("expected", written.shape.columns));
    }
  }
  if (written.shape.cells() <= kMaxCells) return written;
  return fail(
      Error("too-large", "too-many-own-cells").with("cells", written.shape.cells()).with("most", kMaxCells));
}

/// To parse a goal, pass its `start`, which determines whether 0 is the gap. Only a goal may have
/// wildcards.
Result<WrittenPosition> positionOf(TextRows rows, const WrittenPosition* start) {
  if (rows.empty()) return fail({"empty", "no-own-board"});
  Result<WrittenPosition> written = cellsOf(rows);
  if (!written) return written;
  std::vector<std::string>& cells = written->cells;
  const auto count = [&](std::string_view symbol) { return std::ranges::count(cells, symbol); };
  const auto errorAt = [&](const char* code, const char* reason, auto cell) {
    const auto place = static_cast<int>(cell - cells.begin());
    return Error(code, reason).with("line", rows[place / written->shape.columns].line).with("cell", place);
  };

  written->isZeroTheGap =
      start != nullptr ? start->isZeroTheGap : count(".") + count("*") == 0 && count("0") == 1;
  for (std::string& cell : cells) {
    if (cell == "*" || (cell == "0" && written->isZeroTheGap)) cell = ".";
  }
  if (start == nullptr && count("?") > 0)
    return fail(errorAt("bad-symbol", "open-start", std::ranges::find(cells, "?")));
  if (count(".") > 1)
    return fail(errorAt("many-gaps", "second-own-gap",
                        std::find(std::ranges::find(cells, ".") + 1, cells.end(), ".")));
  if (count(".") + count("?") == 0) return fail(Error("no-gap", "no-own-gap").with("line", rows[0].line));
  return written;
}

Result<StartAndGoal> parseStartAndGoal(TextRows startRows, TextRows goalRows) {
  const Result<WrittenPosition> start = positionOf(startRows, nullptr);
  if (!start) return fail(start.error());
  Result<WrittenPosition> goal = positionOf(goalRows, &*start);
  if (!goal) return fail(goal.error().with("board", "goal"));
  return StartAndGoal{*start, *goal};
}

/// Splits the start from the goal at an empty line. Failing that, it splits the rows in half, or takes the
/// two words of a single line.
Result<StartAndGoal> splitStartAndGoal(TextRows rows) {
  const auto separator =
      static_cast<std::size_t>(std::ranges::find(rows, true, &TextRow::followsEmptyLine) - rows.begin());
  if (separator < rows.size()) return parseStartAndGoal(rows.first(separator), rows.subspan(separator));
  const std::size_t half = rows.size() / 2;
  const bool isOneLine = !rows.empty() && rows.front().line == rows.back().line;
  std::vector<TextRow> words;
  int spaces = 0;
  std::size_t firstWord = 0;
  for (const TextRow& row : rows) {
    const std::vector<std::string_view> inRow = splitWords(row.text);
    spaces += static_cast<int>(inRow.size()) - 1;
    if (inRow.size() == 2) firstWord = words.size() + 1;
    for (const std::string_view word : inRow) words.push_back({word, row.line});
  }
  if (rows.size() % 2 == 0) return parseStartAndGoal(rows.first(half), rows.subspan(half));
  if (isOneLine && spaces == 1)
    return parseStartAndGoal(TextRows(words).first(firstWord), TextRows(words).subspan(firstWord));
  return fail({"bad-shape", "ends-not-parted"});
}

Result<StartAndGoal> findStartAndGoal(TextRows rows, const ParseOptions& options) {
  if (!options.goal.empty()) return parseStartAndGoal(rows, splitIntoRows(options.goal));
  const Result<WrittenPosition> single = positionOf(rows, nullptr);
  if (single && options.acceptsGoalOnly) return StartAndGoal{*single, *single};
  Result<StartAndGoal> both = splitStartAndGoal(rows);
  if (both) return both;
  if (single) return fail({"bad-option", "goal-needed"});
  // A text that cannot be split was meant as one board if it is one row or has fewer than two gaps.
  const auto hasGap = [](const TextRow& row) { return containsAnyOf(row.text, ".*"); };
  const bool isOneBoard = both.error().reason == "ends-not-parted" &&
                          (rows.size() == 1 || std::ranges::count_if(rows, hasGap) < 2);
  if (options.acceptsGoalOnly && single.error().reason == "open-start" && both.error().reason == "open-start")
    return fail({"bad-symbol", "open-goal-alone"});
  return fail(isOneBoard ? single.error() : both.error());
}

/// Reshapes a single row of cells to `size`. Any other shape must already equal `size`.
std::optional<Error> reshape(WrittenPosition& written, Size size) {
  const Shape stated{size.rows, size.columns};
  if (written.shape.rows == 1 && written.shape.columns == stated.cells()) written.shape = stated;
  if (written.shape == stated) return std::nullopt;
  return sizeDisagreesError(size, {written.shape.rows, written.shape.columns}, 1);
}

/// The start's pieces come first, and shorter symbols before longer, so that numbered tiles keep their
/// numbers.
Notation notationOf(const StartAndGoal& positions, std::string_view rule) {
  Notation notation{PuzzleKind::Custom, {"."}, positions.start.shape.columns, false, rule};
  for (std::vector<std::string> cells : {positions.start.cells, positions.goal.cells}) {
    insertionSort(cells, [](const std::string& a, const std::string& b) {
      return a.size() == b.size() ? a < b : a.size() < b.size();
    });
    for (const std::string& symbol : cells) {
      if (symbol != "?" && std::ranges::count(notation.symbols, symbol) == 0)
        notation.symbols.push_back(symbol);
      notation.isSpaced |= splitCharacters(symbol).size() > 1;
    }
  }
  return notation;
}

Piece pieceOf(const std::string& symbol, const Notation& notation) {
  const auto found = std::ranges::find(notation.symbols, symbol);
  return found == notation.symbols.end() ? kWildcard : static_cast<Piece>(found - notation.symbols.begin());
}

Position piecesOf(const WrittenPosition& written, const Notation& notation) {
  Position position;
  for (const std::string& symbol : written.cells) position.push_back(pieceOf(symbol, notation));
  return position;
}

Result<Board> boardOf(Rules rules, const WrittenPosition& start, const Notation& notation) {
  const auto isWall = [&](int cell) { return start.cells[cell] == kWallSymbol; };
  for (int gap = 0; gap < start.shape.cells(); ++gap)
    std::erase_if(rules.table[gap], [&](Cell to) { return isWall(gap) || isWall(to); });
  std::vector<OneWayPiece> oneWay;
  for (const auto& [symbol, goesRight] : rules.oneWayRules) {
    if (symbol == "." || symbol == kWallSymbol || std::ranges::count(start.cells, symbol) == 0)
      return fail(Error("bad-option", "no-such-piece").with("value", symbol));
    oneWay.push_back({pieceOf(symbol, notation), goesRight});
  }
  return Board({start.shape.rows, start.shape.columns, rules.reach}, rules.table, std::move(oneWay),
               rules.geometry);
}

}  // namespace

Result<Puzzle> parseCustomPuzzle(std::string_view text, std::string_view rules, const ParseOptions& options) {
  if (options.reach) return fail({"bad-option", "reach-with-rules"});
  if (isGoalName(lowerTrimmed(options.goal)))
    return fail(
        Error("bad-option", "named-goal-with-rules").with("value", options.goal).with("board", "goal"));
  if (options.order) return fail({"bad-option", "order-with-rules"});
  Result<StartAndGoal> positions = findStartAndGoal(splitIntoRows(text), options);
  if (!positions) return fail(positions.error());
  auto& [start, goal] = *positions;
  if (options.size) {
    if (std::optional<Error> error = reshape(start, *options.size)) return fail(*error);
    if (std::optional<Error> error = reshape(goal, *options.size)) return fail(error->with("board", "goal"));
  }
  if (goal.shape != start.shape)
    return fail(framesDifferError(start.shape, goal.shape).with("board", "goal"));

  Result<Rules> parsedRules = parseRules(rules, start.shape);
  if (!parsedRules) return fail(parsedRules.error().with("field", "rules"));
  const Notation notation = notationOf(*positions, parsedRules->name);
  Result<Board> board = boardOf(std::move(*parsedRules), start, notation);
  if (!board) return fail(board.error().with("field", "rules"));
  return Puzzle{std::move(*board), notation, piecesOf(start, notation), piecesOf(goal, notation)};
}

}  // namespace hopslide
