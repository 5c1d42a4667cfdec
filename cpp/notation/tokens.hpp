#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "notation/text.hpp"

namespace hopslide {

/// How a text writes its cells. Every syntax but the first is a guess, used only if it makes more of the
/// text parse as boards.
enum class CellSyntax : std::uint8_t {
  Digits,
  Hyphens,          ///< Hyphens separate the cells, as in "2-3-6".
  LooseWhitespace,  ///< Tabs are only spaces, and "#" is never the gap.
  Hex,              ///< A to F are 10 to 15.
  Letters,          ///< A to O are 1 to 15.
  FullStops,        ///< A point after a board ends a sentence.
  FromZero,         ///< 0 is the first tile.
};

/// The values of cells that are not tiles. The gap has the value 0.
inline constexpr int kUnknownSymbol = -1, kWhiteFrog = -2, kBlackFrog = -3;
int valueOf(Text cell, CellSyntax syntax = CellSyntax::Digits);

/// Whether text can be one cell, as "12", "W", "__" and "-1" can, and "78." cannot.
bool isOneCell(Text text);

/// A token from one normalized line.
struct Token {
  enum class Type : std::uint8_t {
    Cells,   ///< Only tiles, frogs and gap marks. The text is empty for an empty spreadsheet cell.
    Typo,    ///< Cells with one other character among them, such as "78o".
    Word,    ///< Anything else between separators. A date is a word with no text.
    Colon,   ///< `:` or `=`, which ends a label.
    RowEnd,  ///< A slash, a semicolon, a bracket, an arrow or the end of the line.
  };

  Type type;
  Text text;
  int x;       ///< Where it begins in the line.
  int column;  ///< The spreadsheet column: the number of delimiters before it in its row.

  [[nodiscard]] bool holdsCells() const { return type <= Type::Typo; }
};
using Tokens = std::span<const Token>;

/// Splits a line into tokens, of which the last is a `RowEnd`. The line must outlive the tokens.
std::vector<Token> tokenize(Text line, CellSyntax syntax = CellSyntax::Digits);

}  // namespace hopslide
