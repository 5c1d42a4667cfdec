#include "notation/moves.hpp"

#include <algorithm>
#include <array>
#include <expected>
#include <utility>
#include <vector>

#include "notation/boards.hpp"
#include "notation/custom_puzzle.hpp"
#include "notation/move_tokens.hpp"
#include "notation/writer.hpp"

namespace hopslide {
namespace {

/// Returns the cell of the piece that the move slides into the gap, or the reason that there is no such
/// cell.
std::expected<int, std::string_view> cellOf(const WrittenMove& move, MoveStyle style,
                                            const Position& position, const Puzzle& puzzle) {
  const Shape& shape = puzzle.board.shape();
  const int gap = gapOf(position), first = int{style == MoveStyle::Cups || style == MoveStyle::CupPairs};
  const auto illegal = [](std::string_view illegalReason) { return std::unexpected(illegalReason); };
  if (style == MoveStyle::Positions) {
    const Cell to = gapOf(move.position);
    if (to == gap || moved(position, to) != move.position) return illegal("leap");
    return to;
  }
  if (style == MoveStyle::Cups || style == MoveStyle::Cells) return move.value - first;
  if (style == MoveStyle::Pieces)
    return static_cast<int>(std::ranges::find(position, move.value) - position.begin());
  if (style == MoveStyle::CupPairs || style == MoveStyle::CellPairs) {
    if (move.value - first != gap && move.other - first != gap) return illegal("no-gap");
    return move.value + move.other - 2 * first - gap;
  }
  // The piece is on the side of the gap that the gap moves towards, or that the piece moves away from.
  const int distance = (style == MoveStyle::GapLetters ? 1 : -1) * (1 + move.other);
  int row = gap / shape.columns + distance * std::array{-1, 1, 0, 0}[move.value],
      column = gap % shape.columns + distance * std::array{0, 0, -1, 1}[move.value];
  if (puzzle.notation.rule == "torus" || puzzle.notation.rule == "ring") {
    row = (row + shape.rows) % shape.rows;
    column = (column + shape.columns) % shape.columns;
  }
  if (row < 0 || row >= shape.rows || column < 0 || column >= shape.columns) return illegal("edge");
  const int cell = row * shape.columns + column;
  if (move.piece >= 0 && position[cell] != move.piece) return illegal("other-piece");
  return cell;
}

std::string_view whyIllegal(const Board& board, const Position& position, int cell) {
  if (cell < 0 || cell >= std::ssize(position)) return "nothing";
  return cell == gapOf(position) ? "gap" : board.hasMove(gapOf(position), cell) ? "way" : "far";
}

CheckedMoves applyMoves(const Puzzle& puzzle, const WrittenMoves& moves, MoveStyle style) {
  Position position = puzzle.start;
  CheckedMoves checked{
      .style = style, .route = {gapOf(position)}, .moveCount = static_cast<int>(moves.size())};
  for (const WrittenMove& move : moves) {
    const auto cell = cellOf(move, style, position, puzzle);
    if (!cell || !puzzle.board.allows(position, *cell)) {
      checked.illegal = move.text;
      checked.illegalReason = cell ? whyIllegal(puzzle.board, position, *cell) : cell.error();
      break;
    }
    checked.route.push_back(static_cast<Cell>(*cell));
    position = moved(std::move(position), checked.route.back());
  }
  checked.endsAtGoal = matches(position, puzzle.goal);
  return checked;
}

bool solves(const CheckedMoves& interpretation) {
  return interpretation.endsAtGoal && interpretation.illegal.empty();
}

/// Whether one interpretation of a text is better than another: only it reaches the goal, or neither does
/// and it gets further.
bool isBetter(const CheckedMoves& one, const CheckedMoves& other) {
  // A move that is written as a pair uses two numbers.
  const auto numbersUsed = [](const CheckedMoves& interpretation) {
    return interpretation.style >= MoveStyle::CupPairs ? 2 * interpretation.route.size()
                                                       : interpretation.route.size();
  };
  return !solves(other) && (solves(one) || numbersUsed(one) > numbersUsed(other));
}

Result<WrittenMoves> parsePositions(std::string_view text, const Puzzle& puzzle) {
  const Shape& shape = puzzle.board.shape();
  const Result<ParsedBoards> boards = parseBoards(
      text,
      {.hint = Size{shape.rows, shape.columns}, .conventions = {.frogSymbols = U""}, .maxBoards = SIZE_MAX});
  if (!boards) return fail(boards.error());
  WrittenMoves moves;
  for (const ParsedBoard& board : boards->entries) {
    if (board.error) return fail(*board.error);
    // If the numbers form a single board only by guessing, they are more likely the tiles to slide.
    const bool isGuessed =
        boards->entries.size() == 1 &&
        std::ranges::any_of(board.notes, [](const Error& note) { return note.reason != "moves-ignored"; });
    if (board.shape.rows != shape.rows || board.shape.columns != shape.columns || isGuessed)
      return fail(Error("bad-shape", "other-board").with("line", board.line));
    moves.push_back({.text = write(puzzle.notation, board.position), .position = board.position});
  }
  if (moves[0].position == puzzle.start) moves.erase(moves.begin());
  return moves;
}

/// Chooses the best interpretation of plain numbers. Ties go to the default: tiles by their numbers, and
/// cups counted from 1.
CheckedMoves checkNumberedMoves(const Puzzle& puzzle, const WrittenMoves& numbers, bool arePairs) {
  WrittenMoves pairs;
  for (std::size_t at = 0; at + 1 < numbers.size() && numbers.size() % 2 == 0; at += 2)
    pairs.push_back(
        {numbers[at].text + "→" + numbers[at + 1].text, numbers[at].value, {}, numbers[at + 1].value});
  const bool areFrogs = puzzle.notation.kind == PuzzleKind::Frogs;
  CheckedMoves best = applyMoves(puzzle, numbers, areFrogs ? MoveStyle::Cups : MoveStyle::Pieces);
  if (arePairs && !solves(best)) best = applyMoves(puzzle, pairs, MoveStyle::CupPairs);
  const bool hasZero = std::ranges::count(numbers, 0, &WrittenMove::value) > 0;
  for (const MoveStyle style : {MoveStyle::Cells, MoveStyle::CupPairs, MoveStyle::CellPairs}) {
    const CheckedMoves other = applyMoves(puzzle, style == MoveStyle::Cells ? numbers : pairs, style);
    // Moves with the cups numbered wrongly are often legal for a while, so another interpretation needs
    // stronger evidence than that.
    const bool isLikely = solves(other) || (style == MoveStyle::Cells ? hasZero && !arePairs
                                                                      : arePairs || other.route.size() > 3);
    if (other.moveCount > 0 && isLikely && isBetter(other, best)) best = other;
  }
  return best;
}

/// Whether the numbers go up by one from 0 or 1, and so are the numbers of the moves.
bool isNumbering(const std::vector<int>& numbers) {
  return numbers[0] <= 1 &&
         std::ranges::adjacent_find(numbers, [](int a, int b) { return a + 1 != b; }) == numbers.end();
}

CheckedMoves applyDirections(const Puzzle& puzzle, const WrittenMoves& directions, std::string_view reading) {
  CheckedMoves byGap = applyMoves(puzzle, directions, MoveStyle::GapLetters);
  CheckedMoves byTile = applyMoves(puzzle, directions, MoveStyle::TileLetters);
  // If the moves name their pieces, a tie goes to the pieces' directions.
  const bool fitsTile = directions[0].piece >= 0 ? !isBetter(byGap, byTile) : isBetter(byTile, byGap);
  return std::move(reading == "tile" || (reading != "gap" && fitsTile) ? byTile : byGap);
}

/// Checks a text that has nothing but directions, each perhaps with its piece or its number.
Result<CheckedMoves> checkDirections(const Puzzle& puzzle, MoveTokens tokens, std::string_view reading) {
  if (tokens.unknownWord) return fail(*tokens.unknownWord);
  if (puzzle.notation.kind == PuzzleKind::Frogs) return fail({"bad-symbol", "letters-for-frogs"});
  WrittenMoves& directions = tokens.directions;
  // In "5 up" the number names the tile. Any other number, as in "up x2", might be a repeat count, which
  // must not be ignored.
  const bool isOneEach = tokens.pieces.size() == directions.size();
  const bool namesNoPiece = std::ranges::count(tokens.pieces, -1) > 0;
  if (tokens.unexpectedNumber && (namesNoPiece || (!isOneEach && tokens.numbers.size() != directions.size())))
    return fail(*tokens.unexpectedNumber);
  if (isOneEach && (puzzle.notation.kind == PuzzleKind::Custom || !isNumbering(tokens.pieces))) {
    for (std::size_t at = 0; at < directions.size(); ++at)
      directions[at].piece = tokens.pieces[at] == kGap ? -1 : tokens.pieces[at];
  }
  return applyDirections(puzzle, directions, reading);
}

/// Checks a text that has both directions and positions. If there is a position for each direction, both
/// must be right.
CheckedMoves checkDirectionsAndPositions(const Puzzle& puzzle, const WrittenMoves& directions,
                                         const WrittenMoves& positions, std::string_view reading) {
  CheckedMoves byPosition = applyMoves(puzzle, positions, MoveStyle::Positions);
  if (puzzle.notation.kind == PuzzleKind::Frogs || positions.size() > directions.size()) return byPosition;
  CheckedMoves byDirection = applyDirections(puzzle, directions, reading);
  return std::move(positions.size() == directions.size() && isBetter(byDirection, byPosition) ? byPosition
                                                                                              : byDirection);
}

Result<CheckedMoves> checkNumbersOrPositions(const Puzzle& puzzle, std::string_view bytes,
                                             const MoveTokens& tokens, std::string_view reading) {
  const bool areNumbers = !tokens.hasPositions && !tokens.unknownWord && !tokens.numbers.empty();
  if (areNumbers &&
      (reading == "cells" || (reading == "pieces" && puzzle.notation.kind == PuzzleKind::Tiles)))
    return applyMoves(puzzle, tokens.numbers, reading == "cells" ? MoveStyle::Cells : MoveStyle::Pieces);
  // Positions that are all digits look like numbers. They are treated as numbers only if that solves the
  // puzzle.
  const Result<WrittenMoves> positions = parsePositions(bytes, puzzle);
  CheckedMoves byNumber =
      checkNumberedMoves(puzzle, areNumbers ? tokens.numbers : WrittenMoves(), tokens.arePairs);
  if (positions && !(areNumbers && solves(byNumber)))
    return applyMoves(puzzle, *positions, MoveStyle::Positions);
  const bool hasBoards = puzzle.notation.kind == PuzzleKind::Tiles &&
                         std::ranges::count(tokens.numbers, 0, &WrittenMove::value) > 0;
  if (areNumbers && (!hasBoards || byNumber.illegal.empty())) return byNumber;
  if (tokens.hasPositions || hasBoards) return fail(positions.error());
  return fail(tokens.unknownWord.value_or(Error("empty", "no-moves")));
}

Result<CheckedMoves> checkStandardMoves(const Puzzle& puzzle, std::string_view bytes,
                                        std::string_view reading) {
  if (puzzle.notation.kind == PuzzleKind::Frogs) {
    if (const WrittenMoves hops = parseHops(bytes); !hops.empty())
      return applyMoves(puzzle, hops, MoveStyle::Hops);
  }
  MoveTokens tokens = classifyTokens(bytes, puzzle);
  if (!tokens.directions.empty()) {
    const bool mayHaveBoards = tokens.hasPositions || tokens.numbers.size() > tokens.directions.size();
    const Result<WrittenMoves> positions = parsePositions(mayHaveBoards ? bytes : "", puzzle);
    if (positions) return checkDirectionsAndPositions(puzzle, tokens.directions, *positions, reading);
    if (tokens.numbers.size() > puzzle.start.size() + tokens.directions.size())
      return fail(positions.error());
    return checkDirections(puzzle, std::move(tokens), reading);
  }
  return checkNumbersOrPositions(puzzle, bytes, tokens, reading);
}

/// Whether a direction says which piece moves. It does not if a piece may jump, or on a graph.
bool hasDirections(const Puzzle& puzzle) {
  return puzzle.board.shape().reach == 1 && puzzle.notation.rule != "knight" &&
         puzzle.board.geometry() != Geometry::Free;
}

CheckedMoves applyCellsOrPieces(const Puzzle& puzzle, const WrittenMoves& cells, const WrittenMoves& pieces,
                                std::string_view reading) {
  CheckedMoves byCell = applyMoves(puzzle, cells, MoveStyle::Cells),
               byPiece = applyMoves(puzzle, pieces, MoveStyle::Pieces);
  const bool fitsPieces = isBetter(byPiece, byCell) || cells[0].value < 0;
  return std::move(reading == "pieces" || (reading != "cells" && fitsPieces) ? byPiece : byCell);
}

/// Checks moves on a custom board that are written as positions (one on each line), as the cells that pieces
/// leave, or as the pieces if those are distinct.
Result<CheckedMoves> checkCustomCells(const Puzzle& puzzle, std::string_view bytes,
                                      std::string_view reading) {
  WrittenMoves positions, cells, pieces;
  std::optional<Error> unknownWord;
  int line = 0;
  for (std::u32string text : strictLines(bytes)) {
    ++line;
    if (const std::optional<Position> position = parseCustomPosition(text, puzzle)) {
      if (!positions.empty() || *position != puzzle.start)
        positions.push_back({.text = toUtf8(text), .position = *position});
      continue;
    }
    std::ranges::replace(text, U',', U' ');
    for (const std::u32string& word : splitWords(text)) {
      const auto& symbols = puzzle.notation.symbols;
      const auto piece = static_cast<int>(std::ranges::find(symbols, toUtf8(word)) - symbols.begin());
      const bool isPiece = piece != kGap && std::ranges::count(puzzle.start, piece) == 1;
      cells.push_back({toUtf8(word), parseNumber(word)});
      pieces.push_back({toUtf8(word), isPiece ? piece : -1});
      if (!isPiece && parseNumber(word) < 0 && !unknownWord)
        unknownWord = Error("bad-symbol", "not-an-own-move").with("line", line).with("value", toUtf8(word));
    }
  }
  if (unknownWord) return fail(*unknownWord);
  if (!positions.empty() && cells.empty()) return applyMoves(puzzle, positions, MoveStyle::Positions);
  if (cells.empty()) return fail({"empty", "no-moves"});
  if (!positions.empty()) return fail({"bad-symbol", "mixed-moves"});
  return applyCellsOrPieces(puzzle, cells, pieces, reading);
}

/// A piece may be named U or D, so letters are only directions if they are not pieces, or if the user says
/// so.
Result<CheckedMoves> checkCustomMoves(const Puzzle& puzzle, std::string_view bytes,
                                      std::string_view reading) {
  Result<CheckedMoves> checked = checkCustomCells(puzzle, bytes, reading);
  if (checked && reading != "gap" && reading != "tile") return checked;
  MoveTokens tokens = classifyTokens(bytes, puzzle);
  if (tokens.directions.empty() || tokens.unknownWord) return checked;
  if (!hasDirections(puzzle)) return fail({"bad-symbol", "letters-need-grid"});
  return checkDirections(puzzle, std::move(tokens), reading);
}

Result<CheckedMoves> checkMovesWithCount(const Puzzle& puzzle, std::string_view bytes,
                                         std::string_view reading) {
  const auto check = [&](std::string_view text) {
    return puzzle.notation.kind == PuzzleKind::Custom ? checkCustomMoves(puzzle, text, reading)
                                                      : checkStandardMoves(puzzle, text, reading);
  };
  Result<CheckedMoves> withFirstLine = check(bytes);
  const CountedText text = splitOffCount(bytes);
  if (!text.count) return withFirstLine;
  const bool isSolved = withFirstLine && solves(*withFirstLine) && withFirstLine->moveCount > 0;
  if (text.lines == 0)
    return isSolved
               ? withFirstLine
               : CheckedMoves{
                     .style = MoveStyle::Answer, .route = {gapOf(puzzle.start)}, .claimedCount = text.count};

  Result<CheckedMoves> rest =
      check(puzzle.notation.kind == PuzzleKind::Custom
                ? bytes.substr(bytes.find('\n', bytes.find_first_not_of(" \t\r\n")) + 1)
                : text.rest);
  if (!rest) return withFirstLine ? withFirstLine : rest;
  // The leading number may not be a count. Before other numbers, one on each line, it may be a move. Before
  // positions it may be their size.
  const bool doesCountMatch = rest->moveCount == text.count;
  const bool isCountAMove =
      withFirstLine && withFirstLine->moveCount > rest->moveCount &&
      (doesCountMatch ? isBetter(*withFirstLine, *rest)
                      : isSolved || (text.widest == 1 && !isBetter(*rest, *withFirstLine)));
  const bool isCountASize = rest->style == MoveStyle::Positions && !doesCountMatch &&
                            puzzle.board.shape().rows == text.count && text.lines > rest->moveCount + 1;
  if (isCountAMove || (isCountASize && withFirstLine)) return withFirstLine;
  rest->claimedCount = text.count;
  return rest;
}

}  // namespace

Result<CheckedMoves> checkMoves(const Puzzle& puzzle, std::string_view pasted, std::string_view reading) {
  if (isLongerThan(pasted, kMaxListBytes)) return fail({"too-large", "moves-too-long"});
  const std::string text = essentialText(pasted);
  const std::string_view bytes = text;
  Result<CheckedMoves> asWritten = checkMovesWithCount(puzzle, bytes, reading);
  const std::size_t last = bytes.rfind('\n', bytes.find_last_not_of(" \t\r\n"));
  if ((asWritten && (solves(*asWritten) || asWritten->claimedCount)) || last == std::string_view::npos)
    return asWritten;
  // The count may come after the moves, so try the last line first. If the moves are single numbers, one on
  // each line, a last number that is not their count is treated as an extra move.
  const std::string countFirst =
      std::string(bytes.substr(last + 1)).append("\n").append(bytes.substr(0, last));
  Result<CheckedMoves> other = checkMovesWithCount(puzzle, countFirst, reading);
  const bool isCount =
      other && other->claimedCount && solves(*other) &&
      (other->claimedCount == other->moveCount || !asWritten || splitOffCount(countFirst).widest > 1);
  return std::move(isCount ? other : asWritten);
}

Result<Route> parsePath(const Puzzle& puzzle, std::string_view bytes) {
  // Every position on the path is written out as text, so the length must have a limit.
  constexpr int kMaxMoves = 100'000;
  const std::u32string text = fromUtf8(toHalfWidth(bytes));
  Position position = puzzle.start;
  Route route{gapOf(position)};
  for (const Text word : split(text, U"-")) {
    const int cell = parseNumber(trimmed(word)), move = static_cast<int>(route.size());
    if (!puzzle.board.allows(position, cell))
      return fail(Error("bad-option", "illegal-path").with("move", move).with("value", toUtf8(word)));
    if (move > kMaxMoves) return fail({"bad-option", "path-too-long"});
    route.push_back(static_cast<Cell>(cell));
    position = moved(std::move(position), route.back());
  }
  if (!matches(position, puzzle.goal)) return fail({"bad-option", "unfinished-path"});
  return route;
}

}  // namespace hopslide
