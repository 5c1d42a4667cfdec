#pragma once

// Sorts the words of a pasted list of moves by kind. moves.cpp decides what they mean, and plays them.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "notation/text.hpp"
#include "puzzle/puzzle.hpp"

namespace hopslide {

/// These are in the order of the letters U, D, L and R.
inline constexpr std::u32string_view kArrows = U"↑↓←→";

struct WrittenMove {
  std::string text;
  int value = 0;      ///< A number, or a direction as its index in "UDLR".
  Position position;  ///< Used only for `MoveStyle::Positions`.
  int other = 0;      ///< The second number of a pair, or the number of frogs that a hop passes over.
  int piece = -1;     ///< The piece that a direction or a hop is said to move, if any.
};
using WrittenMoves = std::vector<WrittenMove>;

struct MoveTokens {
  WrittenMoves directions, numbers;
  std::vector<int> pieces;  ///< What each number or symbol would mean if it named a piece, or -1.
  bool hasPositions = false;
  bool arePairs = true;              ///< Whether every line with numbers has exactly two and an arrow.
  std::optional<Error> unknownWord;  ///< The error for the first word that is not part of a move.
  /// The error for the last number, used if numbers turn out not to be allowed.
  std::optional<Error> unexpectedNumber;
};
MoveTokens classifyTokens(std::string_view bytes, const Puzzle& puzzle);

/// Parses hops as hopslide words them, one on each line: "white hops over one, left". Returns no moves for
/// any other text.
WrittenMoves parseHops(std::string_view bytes);

/// Whether the text is nothing but directions, such as "D2 R U L".
bool isListOfDirections(std::string_view bytes, std::size_t minMoves = 2);

/// Reduces what a program prints to its moves. A line such as "path_to_goal: [...]" loses the statistics
/// around it, arrows become letters, and "unsolvable" becomes "-1".
std::string essentialText(std::string_view bytes);

/// A text split into a leading count and the rest. The count is a first line with one number and no
/// direction, such as "22", "-1" or "22 moves".
struct CountedText {
  std::optional<int> count;
  std::string rest;  ///< The text with its first line left empty.
  /// The number of non-empty lines in `rest`, and the most tokens on one of them.
  int lines = 0, widest = 0;
};

CountedText splitOffCount(std::string_view bytes);

}  // namespace hopslide
