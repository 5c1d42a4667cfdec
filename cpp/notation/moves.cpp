#include "notation/moves.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "notation/positions.hpp"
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
  if (style == MoveStyle::Numbers) {
    if (shape.kind == Kind::Frogs) return move.value - 1;
    return static_cast<int>(std::ranges::find(now, move.value) - now.begin());
  }
  const std::array steps{-shape.columns, shape.columns, -1, 1};
  return gapOf(now) + (style == MoveStyle::GapLetters ? 1 : -1) * steps[move.value];
}

Followed follow(const Puzzle& puzzle, const WrittenMoves& moves, MoveStyle style) {
  Position now = puzzle.start;
  Followed followed{style, {gapOf(now)}};
  for (const WrittenMove& move : moves) {
    const int cell = cellOf(move, style, now, puzzle.board.shape());
    if (!puzzle.board.allows(gapOf(now), cell)) {
      followed.illegal = move.text;
      break;
    }
    now = moved(std::move(now), static_cast<Cell>(cell));
    followed.route.push_back(static_cast<Cell>(cell));
  }
  followed.endsAtGoal = now == puzzle.goal;
  return followed;
}

/// Adds the directions in "UDLR", "up" or "上下". False, and adds nothing, for any other word.
bool addDirections(const std::u32string& word, WrittenMoves& moves) {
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
  const Result<std::vector<Grid>> grids = gridsOf(text);
  if (!grids) return refuse(grids.error());
  WrittenMoves moves;
  for (const Grid& grid : *grids) {
    const Result<Arrangement> read = arrangementOf(grid, std::nullopt, Size{shape.rows, shape.columns});
    if (!read) return refuse(read.error());
    if (read->shape.rows != shape.rows || read->shape.columns != shape.columns) {
      return refuse(Error("bad-shape", "other-board").with("line", grid.rows[0].line));
    }
    moves.push_back({.text = write(shape, read->position), .position = read->position});
  }
  if (moves[0].position == puzzle.start) moves.erase(moves.begin());
  return moves;
}

/// What a text holds, sorted by kind.
struct Contents {
  WrittenMoves directions, numbers;
  bool hasGap = false;
  std::optional<Error> stray;
  std::string withoutCount;  ///< The text, less a first line that only gives the number of moves.
};

Contents contentsOf(std::string_view bytes, const Shape& shape) {
  Contents contents;
  int line = 0;
  bool isFirst = true;
  for (const std::u32string& text : plainLines(bytes)) {
    ++line;
    std::vector<Token> tokens = tokensOf(text);
    const bool isCount = isFirst && tokens.size() == 2 && numberIn(tokens[0].text) >= 0 &&
                         tokens[0].text.size() <= 2 && shape.columns != 2;
    isFirst = isFirst && tokens.size() == 1;
    contents.withoutCount += (isCount ? "" : toUtf8(text)) + "\n";

    const auto label = std::ranges::find(tokens.rbegin(), tokens.rend(), Token::Type::Colon, &Token::type);
    tokens.erase(tokens.begin(), label.base());
    for (const auto& [type, word] : tokens) {
      const bool areDigitsTiles = shape.cells() <= 10 && word.find('0') == std::u32string::npos;
      if (word.empty() || addDirections(word, contents.directions)) continue;
      if (type == Token::Type::Word) {
        if (!contents.stray)
          contents.stray = Error("bad-symbol", "not-a-move").with("line", line).with("value", toUtf8(word));
      } else if (numberIn(word) > 0 && areDigitsTiles) {
        for (char32_t digit : word)
          contents.numbers.push_back({toUtf8({&digit, 1}), static_cast<int>(digit - '0')});
      } else if (numberIn(word) > 0 && word.size() <= 2) {
        contents.numbers.push_back({toUtf8(word), numberIn(word)});
      } else {
        contents.hasGap = true;
      }
    }
  }
  return contents;
}

}  // namespace

Result<Followed> followMoves(const Puzzle& puzzle, std::string_view bytes, std::string_view letters) {
  if (bytes.size() > kMostBytes) return refuse({"too-large", "too-much-text"});
  const Contents contents = contentsOf(bytes, puzzle.board.shape());
  if (contents.hasGap && contents.directions.empty()) {
    const Result<WrittenMoves> positions = positionsIn(contents.withoutCount, puzzle);
    if (!positions) return refuse(positions.error());
    return follow(puzzle, *positions, MoveStyle::Positions);
  }
  if (contents.stray) return refuse(*contents.stray);
  if (contents.directions.empty()) {
    if (contents.numbers.empty()) return refuse({"empty", "no-moves"});
    return follow(puzzle, contents.numbers, MoveStyle::Numbers);
  }
  if (puzzle.board.shape().kind == Kind::Frogs) return refuse({"bad-symbol", "letters-for-frogs"});

  const Followed byGap = follow(puzzle, contents.directions, MoveStyle::GapLetters);
  const Followed byTile = follow(puzzle, contents.directions, MoveStyle::TileLetters);
  const auto merit = [](const Followed& one) {
    return std::pair(one.endsAtGoal && one.illegal.empty(), one.route.size());
  };
  return letters == "tile" || (letters != "gap" && merit(byTile) > merit(byGap)) ? byTile : byGap;
}

}  // namespace hopslide
