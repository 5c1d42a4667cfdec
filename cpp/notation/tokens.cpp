#include "notation/tokens.hpp"

#include <algorithm>

#include "notation/text.hpp"

namespace hopslide {
namespace {

using Type = Token::Type;

/// What parts the cells of a spreadsheet's row. Two in a row enclose an empty cell.
std::u32string_view delimitersOf(const std::u32string& line) {
  // Where the comma is the decimal sign, spreadsheets write "1;2;3". In "123;456" it parts rows.
  std::size_t longest = 0, length = 0;
  for (char32_t c : line) {
    length = c == ';' ? 0 : length + std::size_t{isCellCharacter(c)};
    longest = std::max(longest, length);
  }
  const bool isOneRow = longest <= 2 && line.find_first_of(U",\t") == std::u32string::npos &&
                        std::ranges::count(line, U';') >= std::ranges::count(line, U' ');
  return isOneRow ? U",\t|;" : U",\t|";
}

/// Drops Markdown's bold marks, and the ".0" that a data frame adds to a whole number.
std::u32string undecorated(std::u32string text) {
  if (text.size() > 4 && text.starts_with(U"**") && text.ends_with(U"**"))
    text = text.substr(2, text.size() - 4);
  const std::size_t point = text.find('.');
  const bool isDecimal = point <= 2 && numberIn(text.substr(point + 1)) == 0;
  if (isDecimal && (numberIn(text.substr(0, point)) >= 0 || text.starts_with(U"-1."))) text.resize(point);
  return text;
}

Type typeOf(const std::u32string& text) {
  const bool isRule = text.size() >= 3 && std::ranges::all_of(text, isGapMark);
  const bool isCells = text == U"-1" || (!isRule && std::ranges::all_of(text, isCellCharacter));
  return isCells ? Type::Cells : Type::Word;
}

}  // namespace

bool isFrog(char32_t c) { return isOneOf(c, U"WwBb"); }
bool isGapMark(char32_t c) { return isOneOf(c, U"._*xX"); }
bool isCellCharacter(char32_t c) { return isDigit(c) || isFrog(c) || isGapMark(c); }

bool isOneCell(const std::u32string& text) {
  return text.size() <= 1 || text == U"-1" ||
         (text.size() == 2 && (numberIn(text) >= 0 || text[0] == text[1]) && !isFrog(text[0]));
}

std::vector<Token> tokensOf(const std::u32string& line) {
  const std::u32string_view delimiters = delimitersOf(line);
  std::vector<Token> tokens;
  std::u32string text;
  char32_t lastDelimiter = 0;
  bool isCellEmpty = true;

  const auto endText = [&] {
    if (text.empty()) return;
    text = undecorated(text);
    tokens.push_back({typeOf(text), text});
    text.clear();
    isCellEmpty = false;
  };
  // A bar at either end of a row is the table's frame, where a comma or a tab is an empty cell.
  const auto endCell = [&](bool isBetween, char32_t delimiter) {
    endText();
    if (isCellEmpty && (isBetween || (delimiter != 0 && delimiter != '|')))
      tokens.push_back({Type::Cells, {}});
    isCellEmpty = true;
  };
  const auto endRow = [&](Type type) {
    endCell(false, lastDelimiter);
    lastDelimiter = 0;
    tokens.push_back({type, {}});
  };

  for (std::size_t at = 0; at < line.size(); ++at) {
    const char32_t c = line[at];
    if (isOneOf(c, delimiters)) {
      endCell(lastDelimiter != 0, c);
      lastDelimiter = c;
    } else if (c == '>') {
      while (text.ends_with('-')) text.pop_back();
      endRow(Type::Arrow);
    } else if (c == '=' && line[at + 1] == '>') {
      endText();
    } else if (isOneOf(c, U":=")) {
      endRow(Type::Colon);
    } else if (isOneOf(c, U"/;")) {
      endRow(Type::RowEnd);
    } else {
      // Chinese and Japanese put no space between a label and what it labels.
      if (c == ' ' || (!text.empty() && (c > 0x2FF) != (text.back() > 0x2FF))) endText();
      if (c != ' ') text += c;
    }
  }
  endRow(Type::RowEnd);
  return tokens;
}

}  // namespace hopslide
