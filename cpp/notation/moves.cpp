#include "notation/moves.hpp"

#include <algorithm>
#include <array>
#include <expected>
#include <utility>
#include <vector>

#include "notation/boards.hpp"
#include "notation/custom_puzzle.hpp"
#include "notation/text.hpp"
#include "notation/tokens.hpp"
#include "notation/writer.hpp"

namespace hopslide {
namespace {

struct WrittenMove {
  std::string text;
  int value = 0;      ///< A number, or a direction as its index in "UDLR".
  Position position;  ///< Used only for `MoveStyle::Positions`.
  int other = 0;      ///< The second number of a pair.
};
using WrittenMoves = std::vector<WrittenMove>;

/// Returns the cell of the piece that the move slides into the gap, or the reason that there is no such
/// cell.
std::expected<int, std::string_view> cellOf(const WrittenMove& move, MoveStyle style,
                                            const Position& position, const Shape& shape) {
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
  const int step = std::array{-shape.columns, shape.columns, -1, 1}[move.value],
            cell = style == MoveStyle::GapLetters ? gap + step : gap - step;
  if (cell < 0 || cell >= shape.cells() || (move.value > 1 && cell / shape.columns != gap / shape.columns))
    return illegal("edge");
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
    const auto cell = cellOf(move, style, position, puzzle.board.shape());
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

void repeatLast(WrittenMoves& moves, int times) {
  constexpr int kMaxRepeats = 100;
  for (int more = std::min(times, kMaxRepeats); more > 1; --more) moves.push_back(moves.back());
}

/// Adds the directions in a word such as "UDLR", "R2D3", "up", "上下" or "向左移". For any other word it adds
/// nothing and returns false.
bool addDirections(Text word, WrittenMoves& moves) {
  if (word.size() > 1 && word.ends_with('.')) word.remove_suffix(1);
  constexpr std::array<std::string_view, 4> kNames{"up", "down", "left", "right"};
  constexpr Text kLetters = U"UDLRudlr上下左右", kFillers = U"向往朝移动動滑走空格白";
  if (const auto name = std::ranges::find(kNames, lowerTrimmed(toUtf8(word))); name != kNames.end()) {
    moves.push_back({toUtf8(word), static_cast<int>(name - kNames.begin())});
    return true;
  }
  WrittenMoves found;
  for (std::size_t at = 0; at < word.size(); ++at) {
    const Text digits = word.substr(at, word.find_first_not_of(U"0123456789", at) - at);
    if (isOneOf(word[at], kLetters)) {
      found.push_back({toUtf8(word.substr(at, 1)), static_cast<int>(kLetters.find(word[at]) % 4)});
    } else if (parseNumber(digits) > 0 && !found.empty()) {
      repeatLast(found, parseNumber(digits));
      at += digits.size() - 1;
    } else if (!isOneOf(word[at], kFillers)) {
      return false;
    }
  }
  moves.insert(moves.end(), found.begin(), found.end());
  return !found.empty();
}

Result<WrittenMoves> parsePositions(std::string_view text, const Puzzle& puzzle) {
  const Shape& shape = puzzle.board.shape();
  const Result<ParsedBoards> boards = parseBoards(text, std::nullopt, Size{shape.rows, shape.columns});
  if (!boards) return fail(boards.error());
  WrittenMoves moves;
  for (const ParsedBoard& board : boards->entries) {
    if (board.error) return fail(*board.error);
    // If the numbers form a single board only by guessing, they are more likely the tiles to slide.
    const bool isGuessed = boards->entries.size() == 1 && !board.notes.empty();
    if (board.shape.rows != shape.rows || board.shape.columns != shape.columns || isGuessed)
      return fail(Error("bad-shape", "other-board").with("line", board.line));
    moves.push_back({.text = write(puzzle.notation, board.position), .position = board.position});
  }
  if (moves[0].position == puzzle.start) moves.erase(moves.begin());
  return moves;
}

/// The tokens of a list of moves, sorted by kind.
struct MoveTokens {
  WrittenMoves directions, numbers;
  bool hasPositions = false;
  bool arePairs = true;              ///< Whether every line with numbers has exactly two and an arrow.
  std::optional<Error> unknownWord;  ///< The error for the first word that is not a direction.
  /// The error for the last number, used if numbers turn out not to be allowed.
  std::optional<Error> unexpectedNumber;
};

/// Returns a line's tokens without a leading label or number such as "Step 3:", "3.", "3)" or "(3)".
Tokens withoutLabel(Tokens tokens, Text line) {
  for (std::size_t at = tokens.size(); at-- > 0;) {
    if (tokens[at].type == Token::Type::Colon) return tokens.subspan(at + 1);
  }
  const Tokens item = tokens.subspan(tokens[0].type == Token::Type::RowEnd ? 1 : 0);
  if (item.size() < 3) return tokens;
  const Text number = item[0].text.substr(0, item[0].text.find('.'));
  const bool hasPoint = item[0].text.size() == number.size() + 1 && item[1].type != Token::Type::RowEnd;
  const bool hasBracket = item.size() > 3 && line.substr(item[1].x).starts_with(')');
  return parseNumber(number) > 0 && isOneCell(number) && (hasPoint || hasBracket) ? item.subspan(1) : tokens;
}

/// Adds a number such as "12", or each digit of "586" if the puzzle has no two-digit numbers. Returns false
/// for text that can only be part of a position.
bool addNumbers(Text cells, const Puzzle& puzzle, WrittenMoves& moves) {
  const int highest = puzzle.board.shape().cells() - int{puzzle.notation.kind == PuzzleKind::Tiles};
  const bool areDigits = highest < 10;
  if (parseNumber(cells) < 0 || !(areDigits || isOneCell(cells) || cells == U"100")) return false;
  const std::size_t step = areDigits ? 1 : cells.size();
  for (std::size_t at = 0; at < cells.size(); at += step)
    moves.push_back({toUtf8(cells.substr(at, step)), parseNumber(cells.substr(at, step))});
  return true;
}

MoveTokens classifyTokens(std::string_view bytes, const Puzzle& puzzle) {
  MoveTokens tokensByKind;
  int line = 0;
  for (const std::u32string& text : normalizedLines(bytes)) {
    ++line;
    const std::vector<Token> tokens = tokenize(text, CellSyntax::Hyphens);
    int afterDirection = -1;
    const std::size_t before = tokensByKind.numbers.size();
    for (const Token& token : withoutLabel(tokens, text)) {
      if (token.text.empty()) continue;
      // In "左2上1" the change of script makes each count a separate token from its direction.
      if (token.x == afterDirection && parseNumber(token.text) > 0) {
        repeatLast(tokensByKind.directions, parseNumber(token.text));
      } else if (addDirections(token.text, tokensByKind.directions)) {
        afterDirection = token.x + static_cast<int>(token.text.size());
      } else if (token.type == Token::Type::Cells) {
        tokensByKind.hasPositions |= !addNumbers(token.text, puzzle, tokensByKind.numbers);
        tokensByKind.unexpectedNumber.emplace(
            Error("bad-symbol", "number-among-letters").with("line", line).with("value", toUtf8(token.text)));
      } else if (!tokensByKind.unknownWord) {
        tokensByKind.unknownWord.emplace(
            Error("bad-symbol", "not-a-move").with("line", line).with("value", toUtf8(token.text)));
      }
    }
    const std::size_t added = tokensByKind.numbers.size() - before;
    tokensByKind.arePairs &= added == 0 || (added == 2 && text.find_first_of(U">→") != Text::npos);
  }
  return tokensByKind;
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

Result<CheckedMoves> checkStandardMoves(const Puzzle& puzzle, std::string_view bytes,
                                        std::string_view letters) {
  const MoveTokens tokensByKind = classifyTokens(bytes, puzzle);
  if (tokensByKind.directions.empty()) {
    // Positions that are all digits look like numbers. They are treated as numbers only if that solves the
    // puzzle.
    const Result<WrittenMoves> positions = parsePositions(bytes, puzzle);
    const bool areNumbers =
        !tokensByKind.hasPositions && !tokensByKind.unknownWord && !tokensByKind.numbers.empty();
    CheckedMoves byNumber =
        checkNumberedMoves(puzzle, areNumbers ? tokensByKind.numbers : WrittenMoves(), tokensByKind.arePairs);
    if (positions && !(areNumbers && solves(byNumber)))
      return applyMoves(puzzle, *positions, MoveStyle::Positions);
    const bool hasBoards = puzzle.notation.kind == PuzzleKind::Tiles &&
                           std::ranges::count(tokensByKind.numbers, 0, &WrittenMove::value) > 0;
    if (areNumbers && (!hasBoards || byNumber.illegal.empty())) return byNumber;
    if (tokensByKind.hasPositions || hasBoards) return fail(positions.error());
    return fail(tokensByKind.unknownWord.value_or(Error("empty", "no-moves")));
  }
  if (tokensByKind.unknownWord) return fail(*tokensByKind.unknownWord);
  if (puzzle.notation.kind == PuzzleKind::Frogs) return fail({"bad-symbol", "letters-for-frogs"});
  // In "5 up" the number names the tile. Any other number might be a repeat count, which must not be
  // ignored.
  if (tokensByKind.unexpectedNumber && tokensByKind.numbers.size() != tokensByKind.directions.size())
    return fail(*tokensByKind.unexpectedNumber);

  CheckedMoves byGap = applyMoves(puzzle, tokensByKind.directions, MoveStyle::GapLetters);
  CheckedMoves byTile = applyMoves(puzzle, tokensByKind.directions, MoveStyle::TileLetters);
  const bool isByTile = letters == "tile" || (letters != "gap" && isBetter(byTile, byGap));
  return std::move(isByTile ? byTile : byGap);
}

/// A text split into a leading count and the rest. The count is a first line with one number and no
/// direction, such as "22", "-1" or "22 moves".
struct CountedText {
  std::optional<int> count;
  std::string rest;  ///< The text with its first line left empty.
  /// The number of non-empty lines in `rest`, and the most tokens on one of them.
  int lines = 0, widest = 0;
};

CountedText splitOffCount(std::string_view bytes) {
  constexpr std::size_t kMaxDigits = 6;
  CountedText text;
  bool isPastFirst = false;
  for (const std::u32string& line : normalizedLines(bytes)) {
    std::vector<Token> tokens = tokenize(line);
    std::erase_if(tokens, [](const Token& token) { return token.text.empty(); });
    text.rest.append(isPastFirst ? toUtf8(line) : "").append("\n");
    if (tokens.empty()) continue;
    if (std::exchange(isPastFirst, true)) {
      ++text.lines;
      text.widest = std::max(text.widest, static_cast<int>(tokens.size()));
      continue;
    }
    WrittenMoves found;
    for (const Token& token : tokens) {
      if (addDirections(token.text, found) || token.type != Token::Type::Cells) continue;
      if (token.text == U"-1" || (parseNumber(token.text) >= 0 && token.text.size() <= kMaxDigits))
        text.count = parseNumber(token.text);
      found.emplace_back();
    }
    if (found.size() != 1) text.count.reset();
  }
  return text;
}

/// On a custom board, moves are written as positions (one on each line), as the cells that pieces leave, or
/// as the pieces if those are distinct.
Result<CheckedMoves> checkCustomMoves(const Puzzle& puzzle, std::string_view bytes) {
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
  CheckedMoves byCell = applyMoves(puzzle, cells, MoveStyle::Cells),
               byPiece = applyMoves(puzzle, pieces, MoveStyle::Pieces);
  return std::move(isBetter(byPiece, byCell) || cells[0].value < 0 ? byPiece : byCell);
}

Result<CheckedMoves> checkMovesWithCount(const Puzzle& puzzle, std::string_view bytes,
                                         std::string_view letters) {
  const auto check = [&](std::string_view text) {
    return puzzle.notation.kind == PuzzleKind::Custom ? checkCustomMoves(puzzle, text)
                                                      : checkStandardMoves(puzzle, text, letters);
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

Result<CheckedMoves> checkMoves(const Puzzle& puzzle, std::string_view bytes, std::string_view letters) {
  if (bytes.size() > kMaxListBytes) return fail({"too-large", "moves-too-long"});
  Result<CheckedMoves> asWritten = checkMovesWithCount(puzzle, bytes, letters);
  const std::size_t last = bytes.rfind('\n', bytes.find_last_not_of(" \t\r\n"));
  if ((asWritten && (solves(*asWritten) || asWritten->claimedCount)) || last == std::string_view::npos)
    return asWritten;
  // The count may come after the moves, so try the last line first. If the moves are single numbers, one on
  // each line, a last number that is not their count is treated as an extra move.
  const std::string countFirst =
      std::string(bytes.substr(last + 1)).append("\n").append(bytes.substr(0, last));
  Result<CheckedMoves> other = checkMovesWithCount(puzzle, countFirst, letters);
  const bool isCount =
      other && other->claimedCount && solves(*other) &&
      (other->claimedCount == other->moveCount || !asWritten || splitOffCount(countFirst).widest > 1);
  return std::move(isCount ? other : asWritten);
}

}  // namespace hopslide
