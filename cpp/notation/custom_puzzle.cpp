#include "notation/custom_puzzle.hpp"

#include <algorithm>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "notation/rules.hpp"
#include "notation/text.hpp"
#include "notation/writer.hpp"
#include "puzzle/goals.hpp"
#include "puzzle/insertion_sort.hpp"

namespace hopslide {
namespace {

struct TextRow {
  std::u32string text;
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

std::vector<TextRow> splitIntoRows(const std::vector<std::u32string>& lines) {
  std::vector<TextRow> rows;
  bool isAfterEmpty = false;
  for (int line = 0; line < std::ssize(lines); ++line) {
    isAfterEmpty = isAfterEmpty || splitWords(lines[line]).empty();
    for (std::size_t at = 0; at < lines[line].size();) {
      const std::size_t end = std::min(lines[line].find('/', at), lines[line].size());
      const std::u32string text = lines[line].substr(at, end - at);
      if (!splitWords(text).empty())
        rows.push_back({text, line + 1, std::exchange(isAfterEmpty, false) && !rows.empty()});
      at = end + 1;
    }
  }
  return rows;
}

std::optional<Error> checkCharacters(Text row) {
  if (row.contains(kReplacementCharacter)) return Error("bad-symbol", "not-utf8");
  if (row.contains(',')) return Error("bad-symbol", "comma-in-own");
  // XML cannot hold these two, so a picture of the board could not name the piece.
  const std::size_t at = row.find_first_of(U"\uFFFE\uFFFF");
  if (at == Text::npos) return std::nullopt;
  return Error("bad-symbol", "not-a-character").with("value", row[at] == 0xFFFF ? "U+FFFF" : "U+FFFE");
}

Result<WrittenPosition> cellsOf(TextRows rows) {
  const bool isSpaced =
      std::ranges::any_of(rows, [](const TextRow& row) { return splitWords(row.text).size() > 1; });
  WrittenPosition written{{0, 0}};
  for (const auto& [text, line, followsEmptyLine] : rows) {
    if (followsEmptyLine && written.shape.rows > 0)
      return fail(Error("bad-shape", "second-board").with("line", line));
    if (std::optional<Error> error = checkCharacters(text)) return fail(error->with("line", line));
    const std::size_t before = written.cells.size();
    for (const std::u32string& word : splitWords(text)) {
      const std::size_t length = isSpaced ? word.size() : 1;
      for (std::size_t at = 0; at < word.size(); at += length)
        written.cells.push_back(toUtf8(word.substr(at, length)));
    }
    const auto width = static_cast<int>(written.cells.size() - before);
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
    const std::vector<std::u32string> inRow = splitWords(row.text);
    spaces += static_cast<int>(inRow.size()) - 1;
    if (inRow.size() == 2) firstWord = words.size() + 1;
    for (const std::u32string& word : inRow) words.push_back({word, row.line});
  }
  if (rows.size() % 2 == 0) return parseStartAndGoal(rows.first(half), rows.subspan(half));
  if (isOneLine && spaces == 1)
    return parseStartAndGoal(TextRows(words).first(firstWord), TextRows(words).subspan(firstWord));
  return fail({"bad-shape", "ends-not-parted"});
}

Result<StartAndGoal> findStartAndGoal(TextRows rows, const ParseOptions& options) {
  if (!options.goal.empty()) return parseStartAndGoal(rows, splitIntoRows(strictLines(options.goal)));
  const Result<WrittenPosition> single = positionOf(rows, nullptr);
  if (single && options.acceptsGoalOnly) return StartAndGoal{*single, *single};
  Result<StartAndGoal> both = splitStartAndGoal(rows);
  if (both) return both;
  if (single) return fail({"bad-option", "goal-needed"});
  // A text that cannot be split was meant as one board if it is one row or has fewer than two gaps.
  const auto hasGap = [](const TextRow& row) {
    return row.text.find_first_of(U".*") != std::u32string::npos;
  };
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
  return Error("bad-shape", "size-disagrees")
      .with("line", 1)
      .with("stated", sizeText(stated))
      .with("found", sizeText(written.shape));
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
      // Count characters, by skipping UTF-8 continuation bytes.
      notation.isSpaced |= std::ranges::count_if(symbol, [](char byte) { return (byte & 0xC0) != 0x80; }) > 1;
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

Result<Puzzle> parseCustomPuzzle(std::string_view bytes, std::string_view rules,
                                 const ParseOptions& options) {
  if (isLongerThan(bytes, kMaxTextBytes) || isLongerThan(options.goal, kMaxTextBytes))
    return fail({"too-large", "too-much-text"});
  if (options.reach) return fail({"bad-option", "reach-with-rules"});
  if (isGoalName(lowerTrimmed(options.goal)))
    return fail(
        Error("bad-option", "named-goal-with-rules").with("value", options.goal).with("board", "goal"));
  if (options.order) return fail({"bad-option", "order-with-rules"});
  Result<StartAndGoal> positions = findStartAndGoal(splitIntoRows(strictLines(bytes)), options);
  if (!positions) return fail(positions.error());
  auto& [start, goal] = *positions;
  if (options.size) {
    if (std::optional<Error> error = reshape(start, *options.size)) return fail(*error);
    if (std::optional<Error> error = reshape(goal, *options.size)) return fail(error->with("board", "goal"));
  }
  if (goal.shape != start.shape) {
    return fail(Error("bad-shape", "frames-differ")
                    .with("start", sizeText(start.shape))
                    .with("goal", sizeText(goal.shape))
                    .with("board", "goal"));
  }

  Result<Rules> parsedRules = parseRules(rules, start.shape);
  if (!parsedRules) return fail(parsedRules.error().with("field", "rules"));
  const Notation notation = notationOf(*positions, parsedRules->name);
  Result<Board> board = boardOf(std::move(*parsedRules), start, notation);
  if (!board) return fail(board.error().with("field", "rules"));
  Puzzle puzzle{std::move(*board), notation, piecesOf(start, notation), piecesOf(goal, notation)};
  if (options.each) puzzle.source.notes.emplace_back("option-ignored", "each-ignored");
  return puzzle;
}

std::optional<Position> parseCustomPosition(std::u32string_view line, const Puzzle& puzzle) {
  const Result<WrittenPosition> written = positionOf(splitIntoRows({std::u32string(line)}), nullptr);
  if (!written) return std::nullopt;
  Position position = piecesOf(*written, puzzle.notation);
  return std::ranges::is_permutation(position, puzzle.start) ? std::optional(std::move(position))
                                                             : std::nullopt;
}

}  // namespace hopslide
