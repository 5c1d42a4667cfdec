#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hopslide {

/// A piece of one line of plain text.
struct Token {
  enum class Type : std::uint8_t {
    Cells,        ///< Digits, frogs and gap marks alone. Empty for an empty spreadsheet cell.
    Word,         ///< Anything else between separators. A date is a word with no text.
    Colon,        ///< `:` or `=`, which ends a label.
    RowEnd,       ///< A slash, a semicolon, a bracket, an arrow or the end of the line.
    Parenthesis,  ///< `)`, which ends a row too, or the number of an item in a list.
  };

  Type type;
  std::u32string text;
  int column = 0;  ///< In a spreadsheet: how many delimiters come before it in its row.

  [[nodiscard]] bool endsRow() const { return type == Type::RowEnd || type == Type::Parenthesis; }
};
using Tokens = std::span<const Token>;

bool isFrog(char32_t c);
bool isGapMark(char32_t c);
bool isCellCharacter(char32_t c);

/// Whether a cell is the gap: a mark, 0, -1 or empty.
bool isGap(std::u32string_view cell);

/// Whether a Cells token can be one cell, as "12", "W", "__" and "-1" can, and "78." cannot.
bool isOneCell(std::u32string_view text);

/// The tokens of a line. The last is a RowEnd.
std::vector<Token> tokensOf(std::u32string_view line);

/// A line without the "1.", "1)" or "(1)" that makes it an item of a list.
Tokens withoutListNumber(Tokens line);

}  // namespace hopslide
