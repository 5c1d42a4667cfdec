#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace hopslide {

using Text = std::u32string_view;

/// How a text spells its cells. All but the first are guesses, taken only if they make more of it boards.
enum class CellSyntax : std::uint8_t {
  Digits,
  Hyphens,          ///< "2-3-6".
  LooseWhitespace,  ///< Tabs are only spaces, and "#" is never the gap.
  Hex,              ///< A to F are 10 to 15.
  Letters,          ///< A to O are 1 to 15.
  FromZero,         ///< 0 is the first tile.
};

/// What a cell holds, where that is no tile. The gap is 0.
inline constexpr int kUnknownSymbol = -1, kWhiteFrog = -2, kBlackFrog = -3;
int valueOf(Text cell, CellSyntax syntax = CellSyntax::Digits);

/// Whether text can be one cell, as "12", "W", "__" and "-1" can, and "78." cannot.
bool isOneCell(Text text);

/// A piece of one line of plain text.
struct Token {
  enum class Type : std::uint8_t {
    Cells,   ///< Tiles, frogs and gap marks alone. Empty for an empty spreadsheet cell.
    Typo,    ///< Cells with one other character among them, as "78o" is.
    Word,    ///< Anything else between separators. A date is a word with no text.
    Colon,   ///< `:` or `=`, which ends a label.
    RowEnd,  ///< A slash, a semicolon, a bracket, an arrow or the end of the line.
  };

  Type type;
  Text text;
  int x;       ///< Where it begins in the line.
  int column;  ///< In a spreadsheet: how many delimiters come before it in its row.

  [[nodiscard]] bool holdsCells() const { return type <= Type::Typo; }
};
using Tokens = std::span<const Token>;

/// The tokens of a line, which must outlive them. The last is a RowEnd.
std::vector<Token> tokenize(Text line, CellSyntax syntax = CellSyntax::Digits);

}  // namespace hopslide
