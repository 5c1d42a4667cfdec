#include "notation/tokens.hpp"

#include <algorithm>
#include <utility>

namespace hopslide {
namespace {

using Type = Token::Type;

bool isGapMark(char32_t c) { return isOneOf(c, U"._*xX#"); }
bool isCellCharacter(char32_t c) { return valueOf({&c, 1}) != kUnknownSymbol; }

/// Returns the length of the date that `text` begins with, or 0. No board has any of these forms.
std::size_t dateLength(Text text) {
  // In these patterns 9 matches any digit, 1 matches 0 or 1, and a slash also matches a point or a hyphen.
  // The year is always 20xx.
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

/// Drops Markdown's bold marks, and the ".0" or "E+00" that a data frame adds to a whole number.
Text stripDecoration(Text text) {
  if (text.size() > 4 && text.starts_with(U"**") && text.ends_with(U"**"))
    text = text.substr(2, text.size() - 4);
  if (text.size() > 4 && (text.ends_with(U"E+00") || text.ends_with(U"e+00"))) text.remove_suffix(4);
  const Text whole = text.substr(0, text.find('.'));
  const bool isDecimal = whole != text && parseNumber(text.substr(whole.size() + 1)) == 0;
  const bool isNumber =
      (isOneCell(whole) || whole.size() == 9) && (parseNumber(whole) >= 0 || whole == U"-1");
  return isDecimal && isNumber ? whole : text;
}

/// Whether the text ends in a point that is not its gap, as it is in "12345678." and "WWBB.". Outside a
/// sentence, the point in "1234.6758." is more likely a second gap.
bool endsInFullStop(Text text, bool followsWord) {
  if (text.size() < 2 || !text.ends_with('.')) return false;
  text.remove_suffix(1);
  const bool isWholeBoard = text.size() >= 8 || (text.size() > 1 && valueOf(text.substr(0, 1)) <= kWhiteFrog);
  return !isWholeBoard || text.find_first_of(followsWord ? U"0._*xX" : U"0") != Text::npos;
}

Type typeOf(Text text, CellSyntax syntax) {
  // For example, "..." or "***".
  if (text.size() > 2 && std::ranges::all_of(text, isGapMark)) return Type::Word;
  if (text[0] == '#' && spreadsheetErrorLength(text) > 0) return Type::Word;
  if (text == U"-1" || std::ranges::all_of(text, isCellCharacter)) return Type::Cells;
  const auto others =
      std::ranges::count_if(text, [&](char32_t c) { return valueOf({&c, 1}, syntax) == kUnknownSymbol; });
  // The letters in a board are all in the same case, and a short token with no digit or gap mark is a word.
  const auto has = [&](char32_t first, char32_t last) {
    return std::ranges::any_of(text, [&](char32_t c) { return c >= first && c <= last; });
  };
  const bool isCode = text[0] >= 'A' && text[0] <= 'Z' && !isOneOf(text[0], U"IO") && text.size() < 7 &&
                      parseNumber(text.substr(1)) >= 0;  // For example, "Q1".
  const bool isProse = has('a', 'w') && !has('*', '9') && (has('A', 'W') || (others > 0 && text.size() < 5));
  if (others > 1 || isProse || (others > 0 && text.ends_with(U"A*"))) return Type::Word;
  return others == 0 ? Type::Cells : text.size() > 1 && !isCode ? Type::Typo : Type::Word;
}

/// Chinese and Japanese put no space between a label and what it labels.
bool changesScript(char32_t before, char32_t after) {
  constexpr char32_t kLastAscii = 0x7F, kLastLatin = 0x2FF;
  const auto [low, high] = std::minmax(before, after);
  return low <= kLastAscii && high > (isDigit(low) ? kLastAscii : kLastLatin);
}

class Tokenizer {
 public:
  /// `delimiters` separate a spreadsheet's cells. Two in a row enclose an empty cell.
  Tokenizer(Text line, Text delimiters, CellSyntax syntax) : line_(line), syntax_(syntax) {
    for (; at_ < line.size(); ++at_) {
      const char32_t c = line[at_];
      const Text rest = line.substr(at_);
      const bool isInText = from_ < at_;
      if (isInText && changesScript(line[at_ - 1], c)) endText(0);
      if (const std::size_t date = from_ == at_ && isDigit(c) ? dateLength(rest) : 0; date > 0) {
        add(Type::Word, {});
        at_ += date - 1;
        from_ = at_ + 1;
      } else if (c == '#' && spreadsheetErrorLength(rest) > 0) {
        at_ += spreadsheetErrorLength(rest) - 1;
      } else if (!isInText && (rest.starts_with(U"N/A") || rest.starts_with(U"n/a"))) {
        ++at_;
      } else if (isOneOf(c, delimiters)) {
        endCell(c);
      } else if (isSpace(rest)) {
        endText();
      } else if (isOneOf(c, U":=/;>)")) {
        endRow(isOneOf(c, U":=") ? Type::Colon : Type::RowEnd);
      }
    }
    endRow(Type::RowEnd);
  }

  std::vector<Token> tokens;

 private:
  /// The shaft of an arrow such as "-->" also counts as space.
  [[nodiscard]] bool isSpace(Text rest) const {
    constexpr std::size_t kLongestArrow = 12;
    const std::size_t head = rest.substr(0, kLongestArrow).find_first_not_of(U"-=");
    if (isOneOf(rest[0], U" \t") || (head > 0 && head != Text::npos && rest[head] == '>')) return true;
    return syntax_ == CellSyntax::Hyphens && rest[0] == '-' &&
           (from_ < at_ || (!isCellEmpty_ && rest.starts_with(U"- ")));
  }

  void add(Type type, Text text) {
    tokens.push_back({type, text, static_cast<int>(text.empty() ? at_ : from_), column_});
    isCellEmpty_ = false;
    hasWord_ = hasWord_ || (type == Type::Word && text.size() > 1);
  }

  void endText(std::size_t separator = 1) {
    Text text = stripDecoration(line_.substr(from_, at_ - from_));
    if (syntax_ == CellSyntax::Hex && text.size() > 2 && text.starts_with(U"0x")) text.remove_prefix(2);
    if (syntax_ == CellSyntax::FullStops && endsInFullStop(text, hasWord_)) text.remove_suffix(1);
    if (!text.empty()) add(typeOf(text, syntax_), text);
    from_ = at_ + separator;
  }

  /// A bar at either end of a row is the border of a table, whereas a comma or a tab there leaves an empty
  /// cell.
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
    // What follows a label is in the same spreadsheet cell as the label.
    if (type == Type::Colon) return;
    column_ = 0;
    isCellEmpty_ = true;
  }

  Text line_;
  CellSyntax syntax_;
  std::size_t from_ = 0, at_ = 0;
  int column_ = 0;
  bool isCellEmpty_ = true;
  bool isCellOpen_ = false;
  bool hasWord_ = false;
};

/// Whether any row in a line has more than one cell.
bool hasWideRow(Tokens tokens) {
  bool followsCell = false, followsWord = false;
  for (const Token& token : tokens) {
    // A number after a word may belong to the word, so it does not count as the start of a row.
    const bool isCell = token.type == Type::Cells && !token.text.empty();
    const bool isTile = parseNumber(token.text) == 100 || isOneCell(token.text);
    if (isCell && (followsCell || !isTile)) return true;
    followsCell = isCell && !followsWord;
    followsWord = token.type == Type::Word;
  }
  return false;
}

}  // namespace

int valueOf(Text cell, CellSyntax syntax) {
  if (const int number = parseNumber(cell); number >= 0) return number + int{syntax == CellSyntax::FromZero};
  if (cell == U"-1" || std::ranges::all_of(cell, isGapMark)) return 0;
  const char32_t lower = cell.size() == 1 ? cell[0] | 0x20 : 0;
  const int letter = static_cast<int>(lower) - 'a' + 1;
  if (syntax == CellSyntax::Hex && lower >= 'a' && lower <= 'f') return letter + 9;
  if (syntax == CellSyntax::Letters && lower >= 'a' && lower <= 'o') return letter;
  return lower == 'w' ? kWhiteFrog : lower == 'b' ? kBlackFrog : kUnknownSymbol;
}

bool isOneCell(Text text) { return text.size() < 2 || (text.size() == 2 && valueOf(text) >= 0); }

std::vector<Token> tokenize(Text line, CellSyntax syntax) {
  const bool hasLooseWhitespace = syntax == CellSyntax::LooseWhitespace;
  if (hasLooseWhitespace) line = line.substr(0, line.find('#'));
  // Semicolons separate the rows in "1 2;3 0". In locales with a decimal comma, they separate the cells of
  // a spreadsheet, as in "1;2;3".
  Tokenizer byRows(line, hasLooseWhitespace ? U",|" : U",\t|", syntax);
  const bool isSpreadsheet = isOneOf(';', line) && (!hasWideRow(byRows.tokens) || line.contains(U";;"));
  return isSpreadsheet ? Tokenizer(line, U",\t|;", syntax).tokens : std::move(byRows.tokens);
}

}  // namespace hopslide
