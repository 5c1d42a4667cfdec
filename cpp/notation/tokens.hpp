#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace hopslide {

/// A piece of one line of plain text.
struct Token {
  enum class Type : std::uint8_t {
    Cells,   ///< Digits, frogs and gap marks alone. Empty for an empty spreadsheet cell.
    Word,    ///< Anything else between separators.
    Colon,   ///< `:` or `=`, which ends a label.
    RowEnd,  ///< A slash, a semicolon or a bracket.
    Arrow,
  };

  Type type;
  std::u32string text;
};

bool isFrog(char32_t c);
bool isGapMark(char32_t c);
bool isCellCharacter(char32_t c);

/// Whether a Cells token can be one cell, as "12", "W" and "-1" can, and "78." cannot.
bool isOneCell(const std::u32string& text);

std::vector<Token> tokensOf(const std::u32string& line);

}  // namespace hopslide
