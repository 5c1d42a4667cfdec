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

/// A position as it was written, with the gap as ".".
struct Written {
  Shape shape;
  std::vector<std::string> cells;
  bool isZeroTheGap = false;
};

struct Ends {
  Written start, goal;
};

std::vector<TextRow> rowsOf(const std::vector<std::u32string>& lines) {
  std::vector<TextRow> rows;
  bool isAfterEmpty = false;
  for (int line = 0; line < std::ssize(lines); ++line) {
    isAfterEmpty = isAfterEmpty || wordsOf(lines[line]).empty();
    for (std::size_t at = 0; at < lines[line].size();) {
      const std::size_t end = std::min(lines[line].find('/', at), lines[line].size());
      const std::u32string text = lines[line].substr(at, end - at);
      if (!wordsOf(text).empty())
        rows.push_back({text, line + 1, std::exchange(isAfterEmpty, false) && !rows.empty()});
      at = end + 1;
    }
  }
  return rows;
}

Result<Written> cellsOf(TextRows rows) {
  const bool isSpaced =
      std::ranges::any_of(rows, [](const TextRow& row) { return wordsOf(row.text).size() > 1; });
  Written written{{0, 0}};
  for (const auto& [text, line, followsEmptyLine] : rows) {
    if (followsEmptyLine && written.shape.rows > 0)
      return refuse(Error("bad-shape", "second-board").with("line", line));
    if (isOneOf(kUnknown, text)) return refuse(Error("bad-symbol", "not-utf8").with("line", line));
    if (isOneOf(',', text)) return refuse(Error("bad-symbol", "comma-in-own").with("line", line));
    const std::size_t before = written.cells.size();
    for (const std::u32string& word : wordsOf(text)) {
      const std::size_t length = isSpaced ? word.size() : 1;
      for (std::size_t at = 0; at < word.size(); at += length)
        written.cells.push_back(toUtf8(word.substr(at, length)));
    }
    const auto width = static_cast<int>(written.cells.size() - before);
    if (written.shape.rows++ == 0) written.shape.columns = width;
    if (width != written.shape.columns) {
      return refuse(Error("bad-shape", isSpaced ? "ragged-by-spaces" : "ragged")
                        .with("line", line)
                        .with("row", written.shape.rows)
                        .with("cells", width)
                        .with("expected", written.shape.columns));
    }
  }
  if (written.shape.cells() <= kMaxCells) return written;
  return refuse(
      Error("too-large", "too-many-own-cells").with("cells", written.shape.cells()).with("most", kMaxCells));
}

/// A goal is read beside its `start`, which says what a 0 is. Only a goal may leave cells open.
Result<Written> positionOf(TextRows rows, const Written* start) {
  if (rows.empty()) return refuse({"empty", "no-own-board"});
  Result<Written> written = cellsOf(rows);
  if (!written) return written;
  std::vector<std::string>& cells = written->cells;
  const auto count = [&](std::string_view symbol) { return std::ranges::count(cells, symbol); };
  const auto faultAt = [&](const char* code, const char* cause, auto cell) {
    const auto place = static_cast<int>(cell - cells.begin());
    return Error(code, cause).with("line", rows[place / written->shape.columns].line).with("cell", place);
  };

  written->isZeroTheGap =
      start != nullptr ? start->isZeroTheGap : count(".") + count("*") == 0 && count("0") == 1;
  for (std::string& cell : cells) {
    if (cell == "*" || (cell == "0" && written->isZeroTheGap)) cell = ".";
  }
  if (start == nullptr && count("?") > 0)
    return refuse(faultAt("bad-symbol", "open-start", std::ranges::find(cells, "?")));
  if (count(".") > 1)
    return refuse(faultAt("many-gaps", "second-own-gap",
                          std::find(std::ranges::find(cells, ".") + 1, cells.end(), ".")));
  if (count(".") + count("?") == 0) return refuse(Error("no-gap", "no-own-gap").with("line", rows[0].line));
  return written;
}

Result<Ends> endsOf(TextRows startRows, TextRows goalRows) {
  const Result<Written> start = positionOf(startRows, nullptr);
  if (!start) return refuse(start.error());
  Result<Written> goal = positionOf(goalRows, &*start);
  if (!goal) return refuse(goal.error().with("board", "goal"));
  return Ends{*start, *goal};
}

/// The two are parted by an empty line; or else the rows are halved; or else they are the two words of one
/// line.
Result<Ends> bothIn(TextRows rows) {
  const auto parting =
      static_cast<std::size_t>(std::ranges::find(rows, true, &TextRow::followsEmptyLine) - rows.begin());
  if (parting < rows.size()) return endsOf(rows.first(parting), rows.subspan(parting));
  const std::size_t half = rows.size() / 2;
  const bool isOneLine = !rows.empty() && rows.front().line == rows.back().line;
  std::vector<TextRow> words;
  int spaces = 0;
  std::size_t firstWord = 0;
  for (const TextRow& row : rows) {
    const std::vector<std::u32string> inRow = wordsOf(row.text);
    spaces += static_cast<int>(inRow.size()) - 1;
    if (inRow.size() == 2) firstWord = words.size() + 1;
    for (const std::u32string& word : inRow) words.push_back({word, row.line});
  }
  if (rows.size() % 2 == 0) return endsOf(rows.first(half), rows.subspan(half));
  if (isOneLine && spaces == 1)
    return endsOf(TextRows(words).first(firstWord), TextRows(words).subspan(firstWord));
  return refuse({"bad-shape", "ends-not-parted"});
}

Result<Ends> endsIn(TextRows rows, const Reading& reading) {
  if (!reading.goal.empty()) return endsOf(rows, rowsOf(strictLines(reading.goal)));
  const Result<Written> lone = positionOf(rows, nullptr);
  if (lone && reading.isGoalEnough) return Ends{*lone, *lone};
  Result<Ends> both = bothIn(rows);
  if (both) return both;
  if (lone) return refuse({"bad-option", "goal-needed"});
  // A text with one gap or none, or that cannot be parted, was meant as one board.
  const auto hasGap = [](const TextRow& row) {
    return row.text.find_first_of(U".*") != std::u32string::npos;
  };
  const bool isOneBoard = both.error().cause == "ends-not-parted" &&
                          (rows.size() == 1 || std::ranges::count_if(rows, hasGap) < 2);
  if (reading.isGoalEnough && lone.error().cause == "open-start" && both.error().cause == "open-start")
    return refuse({"bad-symbol", "open-goal-alone"});
  return refuse(isOneBoard ? lone.error() : both.error());
}

bool isNamedGoal(std::string_view goal) {
  return std::ranges::count(goalNames(Kind::Tiles), folded(goal)) +
             std::ranges::count(goalNames(Kind::Frogs), folded(goal)) >
         0;
}

/// `size` gives one row of cells its rows, and must agree with any other.
std::optional<Error> reshape(Written& written, Size size) {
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
Spelling spellingOf(const Ends& ends, std::string_view rule) {
  Spelling spelling{Kind::Own, {"."}, ends.start.shape.columns, false, rule};
  for (std::vector<std::string> cells : {ends.start.cells, ends.goal.cells}) {
    sortFew(cells, [](const std::string& a, const std::string& b) {
      return a.size() == b.size() ? a < b : a.size() < b.size();
    });
    for (const std::string& symbol : cells) {
      if (symbol != "?" && std::ranges::count(spelling.symbols, symbol) == 0)
        spelling.symbols.push_back(symbol);
      // Bytes that continue a character do not count.
      spelling.isSpaced |= std::ranges::count_if(symbol, [](char byte) { return (byte & 0xC0) != 0x80; }) > 1;
    }
  }
  return spelling;
}

Piece pieceOf(const std::string& symbol, const Spelling& spelling) {
  const auto found = std::ranges::find(spelling.symbols, symbol);
  return found == spelling.symbols.end() ? kAny : static_cast<Piece>(found - spelling.symbols.begin());
}

Position piecesOf(const Written& written, const Spelling& spelling) {
  Position position;
  for (const std::string& symbol : written.cells) position.push_back(pieceOf(symbol, spelling));
  return position;
}

Result<Board> boardOf(Rules rules, const Written& start, const Spelling& spelling) {
  const auto isWall = [&](int cell) { return start.cells[cell] == kWallSymbol; };
  for (int gap = 0; gap < start.shape.cells(); ++gap)
    std::erase_if(rules.table[gap], [&](Cell to) { return isWall(gap) || isWall(to); });
  std::vector<OneWay> oneWay;
  for (const auto& [symbol, goesRight] : rules.ways) {
    if (symbol == "." || symbol == kWallSymbol || std::ranges::count(start.cells, symbol) == 0)
      return refuse(Error("bad-option", "no-such-piece").with("value", symbol));
    oneWay.push_back({pieceOf(symbol, spelling), goesRight});
  }
  return Board({start.shape.rows, start.shape.columns, rules.reach}, rules.table, std::move(oneWay),
               rules.figure);
}

}  // namespace

Result<Puzzle> readOwnPuzzle(std::string_view bytes, std::string_view rules, const Reading& reading) {
  if (std::max(bytes.size(), reading.goal.size()) > kMostBytes) return refuse({"too-large", "too-much-text"});
  if (reading.reach) return refuse({"bad-option", "reach-with-rules"});
  if (isNamedGoal(reading.goal))
    return refuse(
        Error("bad-option", "named-goal-with-rules").with("value", reading.goal).with("board", "goal"));
  if (reading.order) return refuse({"bad-option", "order-with-rules"});
  Result<Ends> ends = endsIn(rowsOf(strictLines(bytes)), reading);
  if (!ends) return refuse(ends.error());
  auto& [start, goal] = *ends;
  if (reading.size) {
    if (std::optional<Error> error = reshape(start, *reading.size)) return refuse(*error);
    if (std::optional<Error> error = reshape(goal, *reading.size))
      return refuse(error->with("board", "goal"));
  }
  if (goal.shape != start.shape) {
    return refuse(Error("bad-shape", "frames-differ")
                      .with("start", sizeText(start.shape))
                      .with("goal", sizeText(goal.shape))
                      .with("board", "goal"));
  }

  Result<Rules> read = readRules(rules, start.shape);
  if (!read) return refuse(read.error().with("field", "rules"));
  const Spelling spelling = spellingOf(*ends, read->name);
  Result<Board> board = boardOf(std::move(*read), start, spelling);
  if (!board) return refuse(board.error().with("field", "rules"));
  Puzzle puzzle{std::move(*board), spelling, piecesOf(start, spelling), piecesOf(goal, spelling)};
  if (reading.each) puzzle.source.notes.emplace_back("option-ignored", "each-ignored");
  return puzzle;
}

std::optional<Position> ownPositionIn(std::u32string_view line, const Puzzle& puzzle) {
  const Result<Written> written = positionOf(rowsOf({std::u32string(line)}), nullptr);
  if (!written) return std::nullopt;
  Position position = piecesOf(*written, puzzle.spelling);
  return std::ranges::is_permutation(position, puzzle.start) ? std::optional(std::move(position))
                                                             : std::nullopt;
}

}  // namespace hopslide
