#include "notation/moves.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "notation/boards.hpp"
#include "notation/own_puzzle.hpp"
#include "notation/text.hpp"
#include "notation/tokens.hpp"
#include "notation/writer.hpp"

namespace hopslide {
namespace {

struct WrittenMove {
  std::string text;
  int value = 0;      ///< A direction, as its place in "UDLR", or a number.
  Position position;  ///< In that style alone.
};
using WrittenMoves = std::vector<WrittenMove>;

/// The cell whose piece `move` sends into the gap, or -1.
int cellOf(const WrittenMove& move, MoveStyle style, const Position& now, const Shape& shape) {
  if (style == MoveStyle::Positions) {
    const Cell to = gapOf(move.position);
    return moved(now, to) == move.position ? to : -1;
  }
  if (style == MoveStyle::Cups) return move.value - 1;
  if (style == MoveStyle::Cells) return move.value;
  if (style == MoveStyle::Pieces) return static_cast<int>(std::ranges::find(now, move.value) - now.begin());
  const std::array steps{-shape.columns, shape.columns, -1, 1};
  return gapOf(now) + (style == MoveStyle::GapLetters ? 1 : -1) * steps[move.value];
}

Followed follow(const Puzzle& puzzle, const WrittenMoves& moves, MoveStyle style) {
  Position now = puzzle.start;
  Followed followed{style, {gapOf(now)}};
  for (const WrittenMove& move : moves) {
    const int cell = cellOf(move, style, now, puzzle.board.shape());
    if (!puzzle.board.allows(now, cell)) {
      followed.illegal = move.text;
      break;
    }
    now = moved(std::move(now), static_cast<Cell>(cell));
    followed.route.push_back(static_cast<Cell>(cell));
  }
  followed.endsAtGoal = matches(now, puzzle.goal);
  return followed;
}

/// Adds the directions in "UDLR", "up" or "上下". False, and adds nothing, for any other word.
bool addDirections(std::u32string_view word, WrittenMoves& moves) {
  if (word.size() > 1 && word.ends_with('.')) word.remove_suffix(1);
  constexpr std::array<std::string_view, 4> kNames{"up", "down", "left", "right"};
  constexpr std::u32string_view kLetters = U"UDLRudlr上下左右";
  if (const auto name = std::ranges::find(kNames, folded(toUtf8(word))); name != kNames.end()) {
    moves.push_back({toUtf8(word), static_cast<int>(name - kNames.begin())});
    return true;
  }
  if (word.find_first_not_of(kLetters) != std::u32string::npos) return false;
  for (char32_t letter : word)
    moves.push_back({toUtf8({&letter, 1}), static_cast<int>(kLetters.find(letter) % 4)});
  return true;
}

Result<WrittenMoves> positionsIn(std::string_view text, const Puzzle& puzzle) {
  const Shape& shape = puzzle.board.shape();
  const Result<Boards> boards = boardsOf(text, std::nullopt, Size{shape.rows, shape.columns});
  if (!boards) return refuse(boards.error());
  WrittenMoves moves;
  for (const Entry& board : boards->entries) {
    if (board.fault) return refuse(*board.fault);
    // Numbers that make one board only by a guess are the tiles that slide.
    const bool isGuessed = boards->entries.size() == 1 && !board.notes.empty();
    if (board.shape.rows != shape.rows || board.shape.columns != shape.columns || isGuessed)
      return refuse(Error("bad-shape", "other-board").with("line", board.line));
    moves.push_back({.text = write(puzzle.spelling, board.position), .position = board.position});
  }
  if (moves[0].position == puzzle.start) moves.erase(moves.begin());
  return moves;
}

/// What a text holds, sorted by kind.
struct Contents {
  WrittenMoves directions, numbers;
  bool hasPositions = false;
  std::optional<Error> stray;        ///< The first word that is no direction.
  std::optional<Error> strayNumber;  ///< The last number, for a text in which numbers have no place.
};

/// A line's tokens without what labels or numbers it: "Step 3:", "3.", "3)" or "(3)".
Tokens unlabelled(Tokens tokens, Text line) {
  for (std::size_t at = tokens.size(); at-- > 0;) {
    if (tokens[at].type == Token::Type::Colon) return tokens.subspan(at + 1);
  }
  const Tokens item = tokens.subspan(tokens[0].type == Token::Type::RowEnd ? 1 : 0);
  if (item.size() < 3) return tokens;
  const Text number = item[0].text.substr(0, item[0].text.find('.'));
  const bool hasPoint = item[0].text.size() == number.size() + 1 && item[1].type != Token::Type::RowEnd;
  const bool hasBracket = item.size() > 3 && line.substr(item[1].x).starts_with(')');
  return numberIn(number) > 0 && isOneCell(number) && (hasPoint || hasBracket) ? item.subspan(1) : tokens;
}

MoveStyle numbersOf(const Puzzle& puzzle) {
  return puzzle.spelling.kind == Kind::Frogs ? MoveStyle::Cups : MoveStyle::Pieces;
}

/// Adds "12", or "586" where no number has two digits. False for cells that only a position holds.
bool addNumbers(std::u32string_view cells, const Puzzle& puzzle, WrittenMoves& moves) {
  const int highest = puzzle.board.shape().cells() - int{numbersOf(puzzle) == MoveStyle::Pieces};
  const bool areDigits = highest < 10;
  if (numberIn(cells) <= 0 || (areDigits ? isOneOf('0', cells) : !isOneCell(cells))) return false;
  const std::size_t step = areDigits ? 1 : cells.size();
  for (std::size_t at = 0; at < cells.size(); at += step)
    moves.push_back({toUtf8(cells.substr(at, step)), numberIn(cells.substr(at, step))});
  return true;
}

Contents contentsOf(std::string_view bytes, const Puzzle& puzzle) {
  Contents contents;
  int line = 0;
  for (const std::u32string& text : plainLines(bytes)) {
    ++line;
    const std::vector<Token> tokens = tokensOf(text);
    for (const Token& token : unlabelled(tokens, text)) {
      if (token.text.empty() || addDirections(token.text, contents.directions)) continue;
      const Error error =
          Error("bad-symbol", "not-a-move").with("line", line).with("value", toUtf8(token.text));
      if (token.type == Token::Type::Cells) {
        contents.hasPositions |= !addNumbers(token.text, puzzle, contents.numbers);
        contents.strayNumber.emplace(error);
      } else if (!contents.stray) {
        contents.stray.emplace(error);
      }
    }
  }
  return contents;
}

/// Whether one reading of a text beats another: it reaches the goal, or neither does and it gets further.
bool beats(const Followed& one, const Followed& other) {
  const auto solves = [](const Followed& reading) { return reading.endsAtGoal && reading.illegal.empty(); };
  return !solves(other) && (solves(one) || one.route.size() > other.route.size());
}

Result<Followed> followText(const Puzzle& puzzle, std::string_view bytes, std::string_view letters) {
  const Contents contents = contentsOf(bytes, puzzle);
  if (contents.directions.empty()) {
    // Positions that mark the gap by the highest number or an empty cell look like numbers.
    const Result<WrittenMoves> positions = positionsIn(bytes, puzzle);
    if (positions && (contents.hasPositions || !positions->empty()))
      return follow(puzzle, *positions, MoveStyle::Positions);
    if (contents.hasPositions) return refuse(positions.error());
  }
  if (contents.stray) return refuse(*contents.stray);
  if (contents.directions.empty()) {
    if (contents.numbers.empty()) return refuse({"empty", "no-moves"});
    return follow(puzzle, contents.numbers, numbersOf(puzzle));
  }
  if (puzzle.spelling.kind == Kind::Frogs) return refuse({"bad-symbol", "letters-for-frogs"});
  // "5 up" names the tile as well. Any other number might be a repeat, which must not be lost.
  if (contents.strayNumber && contents.numbers.size() != contents.directions.size())
    return refuse(*contents.strayNumber);

  Followed byGap = follow(puzzle, contents.directions, MoveStyle::GapLetters);
  Followed byTile = follow(puzzle, contents.directions, MoveStyle::TileLetters);
  const bool isByTile = letters == "tile" || (letters != "gap" && beats(byTile, byGap));
  return std::move(isByTile ? byTile : byGap);
}

/// A text whose first line holds one number and no direction, as "22" and "22 moves" do.
struct Counted {
  int count = -1;    ///< -1 for any other text.
  std::string rest;  ///< With that line left empty.
};

Counted counted(std::string_view bytes) {
  Counted text;
  bool isPastFirst = false;
  for (const std::u32string& line : plainLines(bytes)) {
    text.rest.append(isPastFirst ? toUtf8(line) : "").append("\n");
    if (isPastFirst) continue;
    WrittenMoves found;
    for (const Token& token : tokensOf(line)) {
      isPastFirst = isPastFirst || !token.text.empty();
      if (addDirections(token.text, found) || token.type != Token::Type::Cells) continue;
      text.count = numberIn(token.text);
      found.emplace_back();
    }
    if (found.size() != 1) text.count = -1;
  }
  return text;
}

/// On a board of one's own: positions, one a line; or the cells that pieces leave; or, where no two are
/// alike, the pieces.
Result<Followed> followOwn(const Puzzle& puzzle, std::string_view bytes) {
  WrittenMoves positions, cells, pieces;
  std::optional<Error> stray;
  int line = 0;
  for (std::u32string text : strictLines(bytes)) {
    ++line;
    if (const std::optional<Position> position = ownPositionIn(text, puzzle)) {
      if (!positions.empty() || *position != puzzle.start)
        positions.push_back({.text = toUtf8(text), .position = *position});
      continue;
    }
    std::ranges::replace(text, U',', U' ');
    for (const std::u32string& word : wordsOf(text)) {
      const auto& symbols = puzzle.spelling.symbols;
      const auto piece = static_cast<int>(std::ranges::find(symbols, toUtf8(word)) - symbols.begin());
      const bool isPiece = piece != kGap && std::ranges::count(puzzle.start, piece) == 1;
      cells.push_back({toUtf8(word), numberIn(word)});
      pieces.push_back({toUtf8(word), isPiece ? piece : -1});
      if (!isPiece && numberIn(word) < 0 && !stray)
        stray = Error("bad-symbol", "not-an-own-move").with("line", line).with("value", toUtf8(word));
    }
  }
  if (stray) return refuse(*stray);
  // One number may stand before the positions: their count.
  if (!positions.empty() && cells.size() <= 1) return follow(puzzle, positions, MoveStyle::Positions);
  if (cells.empty()) return refuse({"empty", "no-moves"});
  if (!positions.empty()) return refuse({"bad-symbol", "mixed-moves"});
  Followed byCell = follow(puzzle, cells, MoveStyle::Cells),
           byPiece = follow(puzzle, pieces, MoveStyle::Pieces);
  return std::move(beats(byPiece, byCell) || cells[0].value < 0 ? byPiece : byCell);
}

}  // namespace

Result<Followed> followMoves(const Puzzle& puzzle, std::string_view bytes, std::string_view letters) {
  if (bytes.size() > kMostBytes) return refuse({"too-large", "too-much-text"});
  if (puzzle.spelling.kind == Kind::Own) return followOwn(puzzle, bytes);
  Result<Followed> whole = followText(puzzle, bytes, letters);
  const Counted text = counted(bytes);
  if (text.count < 0 || (whole && whole->style != numbersOf(puzzle))) return whole;
  Result<Followed> rest = followText(puzzle, text.rest, letters);
  // Before other numbers it may be a move itself, and is a count only if it is the right one.
  const auto numbers = contentsOf(text.rest, puzzle).numbers.size();
  const bool isCount = whole ? rest && std::cmp_equal(numbers, text.count) && !beats(*whole, *rest)
                             : rest || rest.error().code != "empty";
  return std::move(isCount ? rest : whole);
}

}  // namespace hopslide
