#include "notation/rows.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <optional>
#include <span>
#include <utility>

#include "notation/text.hpp"
#include "notation/tokens.hpp"

namespace hopslide {
namespace {

using Type = Token::Type;
using Texts = std::vector<std::u32string>;
using Tokens = std::span<const Token>;

struct Line {
  int number;
  std::vector<Token> tokens;
  std::size_t width = 0;  ///< Of its first row, if the line holds nothing but cells.
};

bool isWord(const Token& token) { return token.type == Type::Word || token.type == Type::Colon; }

std::size_t filled(const Texts& cells) { return cells.size() - std::ranges::count(cells, U""); }

/// "1 2 3" is a row of three cells; "123" is too; "123 456" is two rows; "WW * BB" is one.
void addRows(Texts texts, int line, std::vector<Row>& rows) {
  if (filled(texts) == 0) return;
  const auto endsInPoint = [](const std::u32string& text) {
    return text.size() <= 3 && numberIn(text.substr(0, text.size() - 1)) >= 0 && text.back() == '.';
  };
  if (texts.size() > 1 && std::ranges::all_of(texts, endsInPoint)) {  // NumPy's "[1. 2. 3.]"
    for (auto& text : texts) text.pop_back();
  }

  const auto runs =
      static_cast<std::size_t>(std::ranges::count_if(texts, [](auto& text) { return !isOneCell(text); }));
  const bool isLoneNumber = texts.size() == 1 && numberIn(texts[0]) >= 0 && texts[0].size() == 2;
  if (2 * runs < filled(texts) && !isLoneNumber) {
    const bool isFrogRun =
        std::ranges::any_of(texts, [](auto& text) { return text.size() > 1 && isFrog(text[0]); });
    if (!isFrogRun) return rows.push_back({.cells = texts, .line = line});
  }

  std::u32string joined;
  for (const auto& text : texts) joined += text;
  const auto gaps = std::ranges::count_if(joined, [](char32_t c) { return !isFrog(c); });
  if (std::ranges::any_of(joined, isFrog) && gaps == 1) texts = {joined};
  for (const auto& text : texts) {
    if (text.empty()) continue;
    rows.push_back({.line = line, .isRunTogether = true});
    for (char32_t c : text) rows.back().cells.emplace_back(1, c);
  }
}

/// The rows in tokens that hold no word.
std::vector<Row> rowsIn(Tokens tokens, int line) {
  std::vector<Row> rows;
  Texts texts;
  std::size_t afterArrow = SIZE_MAX;
  for (const Token& token : tokens) {
    if (token.type == Type::Cells) {
      texts.push_back(token.text);
      continue;
    }
    addRows(std::exchange(texts, {}), line, rows);
    if (token.type == Type::Arrow) afterArrow = rows.size();
  }
  addRows(texts, line, rows);
  if (afterArrow < rows.size()) rows[afterArrow].followsBreak = true;
  return rows;
}

/// Whether cells that share a line with words are a board, and not the numbers in a title.
bool isBoardLike(const std::vector<Row>& rows) {
  std::size_t cells = 0, frogs = 0, marks = 0;
  std::bitset<128> numbers;
  for (const Row& row : rows) cells += filled(row.cells);
  for (const Row& row : rows) {
    for (const auto& cell : row.cells) {
      const int number = numberIn(cell);
      if (number >= 0 && std::cmp_less_equal(number, std::min(cells, numbers.size() - 1)))
        numbers.set(number);
      frogs += std::size_t{isFrog(cell[0])};
      marks += std::size_t{isGapMark(cell[0]) || cell[0] == '-'};
    }
  }
  if (frogs > 0) return cells - frogs <= 2 && (marks > 0 || frogs >= 4);
  if (rows.size() == 1 && cells >= 9 && cells != 10 && cells != 14) return true;  // But for time stamps.
  const bool isPermutation =
      cells >= 4 && numbers.count() + marks == cells && !(numbers[0] && numbers[cells]);
  return isPermutation || (cells >= 8 && (marks > 0 || numbers.count() >= 7));
}

bool namesGoal(const std::u32string& word) {
  constexpr std::array kWords{"goal", "target", "final", "目标", "目標", "终", "終"};
  const std::string lower = folded(toUtf8(word));
  return lower == "end" ||
         std::ranges::any_of(kWords, [&](auto name) { return lower.find(name) != std::string::npos; });
}

Error strayIn(const std::u32string& word, int line) {
  const auto stray = std::ranges::find_if_not(word, isCellCharacter);
  const char32_t symbol = stray == word.end() ? word[0] : *stray;
  return Error("bad-symbol", "stray-symbol").with("line", line).with("symbol", toUtf8({&symbol, 1}));
}

/// Whether a word is a board with a slip in it, such as "WWR*BBB" or "1234567o8".
bool isMistyped(const std::u32string& word, std::size_t widthNearby) {
  const auto count = [&](auto test) { return static_cast<std::size_t>(std::ranges::count_if(word, test)); };
  const std::size_t cells = count(isCellCharacter), digits = count(isDigit), frogs = count(isFrog);
  if (cells == word.size()) return false;
  if (std::ranges::count(word, U'*') == 1 && frogs > 0 && 2 * cells >= word.size()) return true;
  if (digits >= 7 && cells + 1 == word.size() && word.size() <= 10) return true;
  return word.size() == widthNearby && 3 * std::max(digits, frogs) >= 2 * word.size() - 3 &&
         3 * cells >= 2 * word.size();
}

/// A lone symbol among cells, as in "4 a 6", if the line would be a row were it a cell.
std::optional<std::u32string> strayCell(Tokens tokens, std::size_t widthNearby) {
  Texts strays;
  std::size_t cells = 0;
  for (const Token& token : tokens) {
    if (token.type == Type::Colon) {
      strays.clear();
      cells = 0;
    } else if (token.type == Type::Word) {
      strays.push_back(token.text);
    } else if (token.type == Type::Cells && !token.text.empty()) {
      cells += isOneCell(token.text) ? 1 : token.text.size();
    }
  }
  const bool areShort = std::ranges::all_of(strays, [](auto& text) {
    return text.size() == 1 || (text.size() <= 3 && (isDigit(text[0]) || isDigit(text.back())));
  });
  const bool fills =
      cells + strays.size() == widthNearby ? cells >= 2 * strays.size() : cells >= 5 * strays.size();
  return !strays.empty() && areShort && fills ? std::optional(strays[0]) : std::nullopt;
}

/// "1." or "1)" before a board numbers a list; the token before a colon is a label, whatever it holds.
void markLabels(std::vector<Token>& tokens) {
  const std::u32string& first = tokens[0].text;
  const bool isNumbered = numberIn(first) >= 0 ? tokens[1].type == Type::RowEnd : first.ends_with('.');
  if (first.size() <= 2 && isDigit(first[0]) && isNumbered && tokens.size() > 2) {
    const auto rest = rowsIn(Tokens(tokens).subspan(1), 0);
    if (rest.size() == 1 && isBoardLike(rest)) tokens[0].type = Type::Word;
  }
  for (std::size_t at = 1; at < tokens.size(); ++at) {
    if (tokens[at].type == Type::Colon && tokens[at - 1].type == Type::Cells)
      tokens[at - 1].type = Type::Word;
  }
}

class RowReader {
 public:
  explicit RowReader(std::string_view bytes) {
    for (const auto& text : plainLines(bytes)) {
      Line line{static_cast<int>(lines_.size()) + 1, tokensOf(text)};
      markLabels(line.tokens);
      if (std::ranges::none_of(line.tokens, isWord)) {
        const auto rows = rowsIn(line.tokens, line.number);
        if (!rows.empty()) line.width = rows[0].cells.size();
      }
      lines_.push_back(std::move(line));
    }
  }

  Result<std::vector<Row>> read() {
    for (const Line& line : lines_) {
      if (line.width > 0) {
        keep(rowsIn(line.tokens, line.number));
      } else if (auto error = readAmongWords(line)) {
        return refuse(*error);
      }
    }
    if (!rows_.empty()) return rows_;
    for (const Line& line : lines_) {
      const auto word = std::ranges::find(line.tokens, Type::Word, &Token::type);
      if (word != line.tokens.end()) return refuse(strayIn(word->text, line.number));
    }
    return refuse({"empty", "no-board"});
  }

 private:
  [[nodiscard]] std::size_t widthOf(int number) const {
    return number >= 1 && std::cmp_less_equal(number, lines_.size()) ? lines_[number - 1].width : 0;
  }

  /// Keeps the stretches between words that are a board or a row of one. The rest is a title.
  std::optional<Error> readAmongWords(const Line& line) {
    const std::size_t above = rows_.empty() ? 0 : rows_.back().cells.size(), below = widthOf(line.number + 1);
    const Tokens tokens = line.tokens;
    const std::size_t rowsBefore = rows_.size();
    bool hasLeftovers = false, followsColon = false;
    isAtBreak_ = true;

    for (auto from = tokens.begin(); from != tokens.end();) {
      const auto word = std::find_if(from, tokens.end(), isWord);
      const auto rows = rowsIn({from, word}, line.number);
      if (!rows.empty()) {
        const Row& first = rows[0];
        const bool isLabelled = followsColon || from == tokens.begin() + 1;
        const bool isRow = word == tokens.end() && isLabelled && rows.size() == 1 && first.cells.size() > 1 &&
                           (first.cells.size() == below || first.cells.size() == above) &&
                           (followsColon || !first.isRunTogether) &&
                           (!first.isRunTogether || first.cells.size() != 4);
        const bool isGoal = isGoalNext_ && followsColon && first.cells.size() > 2;
        if (isBoardLike(rows) || isRow || isGoal) {
          keep(rows);
        } else {
          hasLeftovers =
              hasLeftovers || rows.size() > 1 || first.cells.size() > 1 || !isDigit(first.cells[0][0]);
        }
      }
      if (word == tokens.end()) break;
      if (isMistyped(word->text, above) || isMistyped(word->text, below))
        return strayIn(word->text, line.number);
      isGoalNext_ = isGoalNext_ || namesGoal(word->text);
      isAtBreak_ = true;
      followsColon = word->type == Type::Colon;
      from = word + 1;
    }

    if (rows_.size() > rowsBefore && !hasLeftovers && isWhole(rowsBefore)) return std::nullopt;
    for (std::size_t width : {above, below}) {
      if (auto stray = strayCell(tokens, width)) return strayIn(*stray, line.number);
    }
    return std::nullopt;
  }

  /// Whether the rows from `first` on hold a gap, or are one of several rows.
  [[nodiscard]] bool isWhole(std::size_t first) const {
    const auto isGap = [](const std::u32string& cell) { return numberIn(cell) <= 0 && !isFrog(cell[0]); };
    return rows_[first].cells.size() <= 5 ||
           std::any_of(rows_.begin() + static_cast<std::ptrdiff_t>(first), rows_.end(),
                       [&](const Row& row) { return std::ranges::any_of(row.cells, isGap); });
  }

  void keep(std::vector<Row> rows) {
    rows[0].followsBreak = std::exchange(isAtBreak_, false) || rows[0].followsBreak;
    rows[0].isLabelledGoal = std::exchange(isGoalNext_, false);
    rows_.insert(rows_.end(), rows.begin(), rows.end());
  }

  std::vector<Line> lines_;
  std::vector<Row> rows_;
  bool isAtBreak_ = false;
  bool isGoalNext_ = false;
};

}  // namespace

Result<std::vector<Row>> rowsOf(std::string_view bytes) {
  if (bytes.size() > kMostBytes) return refuse({"too-large", "too-much-text"});
  return RowReader(bytes).read();
}

}  // namespace hopslide
