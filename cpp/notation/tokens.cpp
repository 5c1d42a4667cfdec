#include "notation/tokens.hpp"

#include <algorithm>
#include <utility>

#include "notation/text.hpp"

namespace hopslide {
namespace {

using Type = Token::Type;
using Text = std::u32string_view;

/// The length of the date that `text` begins with, or 0. No board has any of these forms.
std::size_t dateLength(Text text) {
  // 9 is any digit, 1 is 0 or 1, and a slash is also a point or a hyphen. The year is always 20xx.
  constexpr std::string_view kForms =
      "2099/99/99 2099/99/9 2099/9/99 2099/9/9 99/99/2099 99/9/2099 9/99/2099 9/9/2099 "
      "20990999 20991199 20991299 ";
  const auto fits = [](char32_t c, char32_t form) {
    return c == form || (form == '9' && isDigit(c)) || (form == '1' && c == '0') ||
           (form == '/' && isOneOf(c, U".-"));
  };
  std::size_t length = 0;
  bool isMatch = true;
  for (char32_t form : kForms) {
    const char32_t c = length < text.size() ? text[length] : ' ';
    if (form == ' ' && isMatch && !isCellCharacter(c)) return length;
    isMatch = form == ' ' || (isMatch && fits(c, form));
    length = form == ' ' ? 0 : length + 1;
  }
  return 0;
}

/// Drops Markdown's bold marks, and the ".0" that a data frame adds to a whole number.
Text undecorated(Text text) {
  if (text.size() > 4 && text.starts_with(U"**") && text.ends_with(U"**"))
    text = text.substr(2, text.size() - 4);
  const Text whole = text.substr(0, text.find('.'));
  const bool isDecimal = whole != text && numberIn(text.substr(whole.size() + 1)) == 0;
  return isDecimal && isOneCell(whole) && (numberIn(whole) >= 0 || whole == U"-1") ? whole : text;
}

Type typeOf(Text text) {
  const bool isRule = text.size() > 2 && std::ranges::all_of(text, isGapMark);  // "..." or "***"
  const bool isCells = text == U"-1" || (!isRule && std::ranges::all_of(text, isCellCharacter));
  return isCells ? Type::Cells : Type::Word;
}

/// Chinese and Japanese put no space between a label and what it labels.
bool changesScript(char32_t before, char32_t after) {
  constexpr char32_t kLastAscii = 0x7F, kLastLatin = 0x2FF;
  const auto [low, high] = std::minmax(before, after);
  return isDigit(low) ? high > kLastAscii : low <= kLastLatin && high > kLastLatin;
}

class Tokenizer {
 public:
  /// `delimiters` part a spreadsheet's cells: two in a row enclose an empty one.
  Tokenizer(Text line, Text delimiters) {
    for (std::size_t at = 0; at < line.size(); ++at) {
      const char32_t c = line[at];
      if (!text_.empty() && changesScript(text_.back(), c)) endText();
      if (const std::size_t date = text_.empty() && isDigit(c) ? dateLength(line.substr(at)) : 0; date > 0) {
        add(Type::Word, {});
        at += date - 1;
      } else if (isOneOf(c, delimiters)) {
        endCell(c);
      } else if (c == ' ' || line.substr(at).starts_with(U"=>") || line.substr(at).starts_with(U"->")) {
        endText();
      } else if (isOneOf(c, U":=")) {
        endRow(Type::Colon);
      } else if (isOneOf(c, U"/;>)")) {
        endRow(c == ')' ? Type::Parenthesis : Type::RowEnd);
      } else {
        text_ += c;
      }
    }
    endRow(Type::RowEnd);
  }

  std::vector<Token> tokens;

 private:
  void add(Type type, Text text) {
    tokens.push_back({type, std::u32string(text), column_});
    isCellEmpty_ = false;
  }

  void endText() {
    const Text text = undecorated(text_);
    if (!text.empty()) add(typeOf(text), text);
    text_.clear();
  }

  /// A bar at either end of a row is the table's frame, where a comma or a tab leaves an empty cell.
  void endCell(char32_t delimiter) {
    endText();
    if (isCellEmpty_ && (column_ > 0 || delimiter != '|')) add(Type::Cells, {});
    ++column_;
    isCellEmpty_ = true;
    isCellOpen_ = delimiter != '|';
  }

  void endRow(Type type) {
    endText();
    if (isCellEmpty_ && isCellOpen_) add(Type::Cells, {});
    add(type, {});
    isCellOpen_ = false;
    // What follows a label is in the label's cell.
    if (type == Type::Colon) return;
    column_ = 0;
    isCellEmpty_ = true;
  }

  std::u32string text_;
  int column_ = 0;
  bool isCellEmpty_ = true;
  bool isCellOpen_ = false;
};

/// Whether any row in a line has more than one cell.
bool hasWideRow(Tokens tokens) {
  bool followsCell = false;
  for (const Token& token : tokens) {
    const bool isCell = token.type == Type::Cells;
    const bool isTile = numberIn(token.text) == 100 || isOneCell(token.text);
    if (isCell && (followsCell || !isTile)) return true;
    followsCell = isCell;
  }
  return false;
}

}  // namespace

bool isFrog(char32_t c) { return isOneOf(c, U"WwBb"); }
bool isGapMark(char32_t c) { return isOneOf(c, U"._*xX"); }
bool isCellCharacter(char32_t c) { return isDigit(c) || isFrog(c) || isGapMark(c); }

bool isGap(Text cell) { return cell == U"-1" || numberIn(cell) == 0 || std::ranges::all_of(cell, isGapMark); }

bool isOneCell(Text text) {
  return text.size() < 2 || (text.size() == 2 && (numberIn(text) > 0 || isGap(text)));
}

std::vector<Token> tokensOf(Text line) {
  // Semicolons part the rows of "1 2;3 0", but where the comma is the decimal sign, the cells of "1;2;3".
  Tokenizer byRows(line, U",\t|");
  if (!isOneOf(';', line)) return std::move(byRows.tokens);
  Tokenizer byCells(line, U",\t|;");
  const bool isSheet = !hasWideRow(byRows.tokens) || line.find(U";;") != Text::npos;
  return std::move(isSheet ? byCells.tokens : byRows.tokens);
}

Tokens withoutListNumber(Tokens line) {
  const Tokens item = line.subspan(line[0].endsRow() ? 1 : 0);
  if (item.size() < 3) return line;
  Text number = item[0].text;
  const bool hasPoint = number.ends_with('.') && item.size() == line.size() && !item[1].endsRow();
  if (hasPoint) number.remove_suffix(1);
  const bool isNumbered =
      numberIn(number) > 0 && isOneCell(number) && (hasPoint || item[1].type == Type::Parenthesis);
  return isNumbered && item.size() > 3 - std::size_t{hasPoint} ? item.subspan(hasPoint ? 1 : 2) : line;
}

}  // namespace hopslide
