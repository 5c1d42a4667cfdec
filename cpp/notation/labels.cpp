#include "notation/labels.hpp"

#include <algorithm>
#include <utility>

#include "notation/text.hpp"

namespace hopslide {
namespace {

using Type = Token::Type;

bool isSingle(const Token& token) {
  return token.type == Type::Cells && !token.text.empty() && isOneCell(token.text);
}

/// Whether a number in the same spreadsheet cell as `word` belongs to it.
bool takesNumber(const Token& word, const Token& number) {
  if (word.type != Type::Word || word.text.size() < 3 || word.column != number.column) return false;
  return !isRole(labelOf(word.text)) && !isBlankWord(word.text);
}

/// Whether the token is the number in a title such as "Lab 3", "8 puzzle" or "第3题". Two digits at the end
/// may instead be a row, as in "then 10/23".
bool isTitleNumber(const Token& last, const Token& token, const Token& next) {
  if (!isSingle(token) || valueOf(token.text) == 0 || last.holdsCells() || next.holdsCells()) return false;
  if (last.type == Type::Word && next.type == Type::Word && next.x == token.x + std::ssize(token.text))
    return true;
  return takesNumber(next, token) ||
         (takesNumber(last, token) && (token.text.size() == 1 || next.type == Type::Word));
}

/// Whether the token numbers an item of a long list, as in "Case 1023:", "第1023题" or "132. 12345678.". Such
/// a number could be mistaken for a 2×2 board.
bool isLongNumber(Tokens line, std::size_t at) {
  constexpr std::size_t kContestCells = 9;
  const Text text = line[at].text.substr(0, line[at].text.size() - std::size_t{line[at].text.ends_with('.')});
  if (text.size() > 4 || parseNumber(text) < 100) return false;
  const Token& next = line[at + 1];
  if (at == 0) {
    const Token& board = next.type == Type::RowEnd && line.size() > 2 ? line[2] : next;
    return board.holdsCells() && board.text.size() >= kContestCells;
  }
  const Token& word = line[at - 1];
  if (word.type != Type::Word || isRole(labelOf(word.text))) return false;
  return next.type == Type::Colon ||
         (!next.holdsCells() && (word.text == U"第" || lowerTrimmed(toUtf8(word.text)) == "case"));
}

/// Whether the token is the "1." that begins a list item. If it is followed by only two characters, "1." is
/// a row of a narrow board instead.
bool isItemNumber(const Token& token, const Token& next) {
  const Text number = token.text.substr(0, token.text.find('.'));
  if (parseNumber(number) < 0 || number.size() > 2) return false;
  return token.text.size() == number.size() + 1 && next.holdsCells() &&
         (next.text.size() > 3 || isSingle(next));
}

}  // namespace

Label labelOf(Text word) {
  // In these patterns a space matches the start or end of the word. The second line of each is what its GBK
  // and Big5 labels become when they are decoded as UTF-8, where that is distinctive.
  constexpr std::pair<Label, std::string_view> kLabels[]{
      {Label::Start,
       "start|init| scrambled| shuffled|初|起|开始|開始|"
       "\uFFFD\u02BC| \uFFFD\uFFFDｌ| \uFFFD＿\uFFFDｌ| \uFFFD｝\uFFFDｌ|"},
      {Label::Goal,
       "goal|target|final| end |目标|目標|终|終|"
       " \u013F\uFFFD| \uFFFD\uFFFD\u05B9|\uFFFD\u063C| \uFFFD\u0332|"},
      {Label::Output,
       "output|solution|输出|輸出|"
       " \uFFFD\uFFFDＸ|\u04BF\uFFFDＸ|"},
      {Label::Input,
       "input|输入|輸入|"
       " \uFFFD\uFFFDＪ|\u04BF\uFFFDＪ|"},
      {Label::Case,
       " case|testcase| example| sample|用例|样例|樣例|示例|范例|範例|"
       " \uFFFDｄ\uFFFD|"},
      {Label::Step, " step| move | path |步|"},
  };
  if (word.empty()) return Label::Other;
  const std::string text = " " + lowerTrimmed(toUtf8(word)) + " ";
  for (auto [label, parts] : kLabels) {
    for (; !parts.empty(); parts.remove_prefix(parts.find('|') + 1)) {
      if (text.contains(parts.substr(0, parts.find('|')))) return label;
    }
  }
  return Label::Other;
}

bool namesGoalFirst(Tokens line) {
  std::vector<Label> words;
  for (const Token& token : line) {
    if (token.type == Type::Word) words.push_back(labelOf(token.text));
  }
  const auto goal = std::ranges::find(words, Label::Goal), start = std::ranges::find(words, Label::Start);
  // A sentence may also have both words, but a heading has as many words after each, as in "Goal state".
  return std::ranges::count_if(words, isRole) == 2 && goal < start && start != words.end() &&
         (start - goal == 1 || (start - goal == 2 && words.end() - start == 2));
}

bool isBlankWord(Text word) {
  constexpr std::string_view kWords = " none nil null nan n/a undefined blank empty gap space 空 空格 ";
  return kWords.contains(" " + lowerTrimmed(toUtf8(word)) + " ");
}

void findLabels(std::span<Token> line) {
  const Token none{.type = Type::RowEnd};
  for (std::size_t at = 0; at + 1 < line.size(); ++at) {
    Token& token = line[at];
    const Token &last = at > 0 ? line[at - 1] : none, &next = line[at + 1];
    const bool isLetter = token.text.size() == 1 && token.text[0] >= '?' && token.text[0] <= 'z';
    const auto isTile = [](const Token& one) {
      return isSingle(one) && (one.text.size() == 1 || one.text == U"-1");
    };
    const bool isLabelText =
        (next.type == Type::Colon && (isSingle(token) || token.type == Type::Typo)) || isLongNumber(line, at);
    const bool isKnownLabel = token.holdsCells() && token.text.size() > 2 && !isDigit(token.text[0]) &&
                              labelOf(token.text) != Label::Other;
    const bool isLabelling =
        isLabelText || isTitleNumber(last, token, next) || (at == 0 && isItemNumber(token, next));
    const bool isShortTypo =
        token.type == Type::Typo && token.text.size() < 4 && (isTile(last) || isTile(next));
    if (isKnownLabel || (isShortTypo && !isLabelling)) {
      token.type = Type::Word;
    } else if (token.type == Type::Word && isLetter && isTile(last) &&
               (next.holdsCells() || next.type == Type::RowEnd)) {
      token.type = Type::Cells;
    } else if (isLabelling) {
      token = {Type::Word, {}, token.x, token.column};
    }
  }
}

}  // namespace hopslide
