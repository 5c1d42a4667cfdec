#include "notation/frog_symbols.hpp"

#include <algorithm>
#include <utility>

#include "notation/lenient.hpp"

namespace hopslide {
namespace {

constexpr Text kGaps = U"*_.0□", kSeparators = U" ,;|:='\"`[]";

/// Returns the words of a line. A `#` before a space starts a comment.
std::vector<Text> wordsOf(Text line) {
  std::vector<Text> words = split(line.substr(0, line.find(U"# ")), kSeparators);
  std::erase(words, U"");
  return words;
}

/// Returns the two symbols in a row of frogs in order of appearance, or an empty string for anything else.
std::u32string symbolsIn(Text row) {
  std::u32string symbols;
  int gaps = 0;
  for (const char32_t c : row) {
    if (isOneOf(c, kGaps)) {
      ++gaps;
    } else if (isDigit(c) || symbols.size() > 2) {
      return {};
    } else if (!symbols.contains(c)) {
      symbols += c;
    }
  }
  if (gaps != 1 || symbols.size() != 2 || symbols.find_first_not_of(U"WwBb") == Text::npos) return {};
  // For example, "No." or "see.".
  const bool isSentence = row.size() <= 4 && row.ends_with('.') && row[1] >= 'a' && row[1] <= 'z';
  return isSentence ? U"" : symbols;
}

/// A line may have a label, and then either whole rows, or one row with separators in it.
std::u32string symbolsOnLine(Text line) {
  std::vector<Text> words = wordsOf(line.substr(line.find_last_of(U":=") + 1));
  std::erase_if(words, [](Text word) { return word == U"->" || labelOf(word) != Label::Other; });
  if (!words.empty() && std::ranges::none_of(words, [](Text word) { return symbolsIn(word).empty(); }))
    return symbolsIn(words[0]);
  std::u32string joined;
  for (const Text word : words) {
    if (word.size() > 1 && word.find_first_of(kGaps) != Text::npos) return {};
    joined += word;
  }
  return symbolsIn(joined);
}

/// Replaces the symbols with W and B in each word that is mostly made of them. Returns the first word that
/// looks like a row but has other symbols, if there is one.
std::optional<Text> rewriteFrogs(std::u32string& line, Text symbols) {
  for (const Text word : wordsOf(line)) {
    const auto frogs = std::ranges::count_if(word, [&](char32_t c) { return symbols.contains(c); });
    const auto gaps = std::ranges::count_if(word, [](char32_t c) { return kGaps.contains(c); });
    if (2 * (frogs + gaps) <= std::ssize(word)) {
      if (word.find_first_of(U"*_") != Text::npos && labelOf(word) == Label::Other) return word;
      continue;
    }
    if (frogs > 0 && frogs + gaps < std::ssize(word)) return word;
    for (char32_t& c : std::span(line).subspan(word.data() - line.data(), word.size())) {
      if (symbols.contains(c)) c = c == symbols[0] ? 'W' : 'B';
    }
  }
  return std::nullopt;
}

Error withSymbols(Error error, Text symbols) {
  return error.with("white", toUtf8(symbols.substr(0, 1))).with("black", toUtf8(symbols.substr(1)));
}

}  // namespace

std::u32string findFrogSymbols(std::string_view bytes) {
  if (bytes.size() > kMaxTextBytes) return {};
  std::u32string symbols;
  std::string otherLines;
  bool isFromGoal = false;
  for (const std::u32string& line : strictLines(bytes)) {
    if (line.contains(kReplacementCharacter)) return {};
    const std::u32string found = symbolsOnLine(line);
    if (found.empty()) otherLines.append(toUtf8(line)).append("\n");
    if (found.empty() || (!symbols.empty() && !isFromGoal)) continue;
    symbols = found;
    isFromGoal = labelOf(line) == Label::Goal;
  }
  if (symbols.empty()) return {};
  // Tiles with a typo also count as another board.
  const Result<ParsedBoards> others = parseLeniently(otherLines);
  const auto isBoard = [](const ParsedBoard& entry) {
    return entry.error ? entry.error->code == "bad-pieces" && !entry.isBesideWords
                       : entry.position.size() > 2;
  };
  if (others && std::ranges::any_of(others->entries, isBoard)) return {};
  if (isOneOf(symbols[0], U"Bb") || isOneOf(symbols[1], U"Ww")) std::swap(symbols[0], symbols[1]);
  return symbols;
}

Result<ParsedBoards> parseWithFrogSymbols(std::string_view bytes, Text symbols, const BoardOptions& options) {
  std::string rewritten;
  int number = 0;
  for (std::u32string& line : strictLines(bytes)) {
    ++number;
    if (const std::optional<Text> word = rewriteFrogs(line, symbols))
      return fail(withSymbols(Error("bad-symbol", "other-symbols"), symbols)
                      .with("line", number)
                      .with("value", toUtf8(*word)));
    rewritten.append(toUtf8(line)).append("\n");
  }
  Result<ParsedBoards> boards = parseLeniently(rewritten, options);
  if (!boards) return boards;
  for (ParsedBoard& entry : boards->entries)
    entry.notes.push_back(withSymbols(Error("frogs-assumed", "frogs-assumed"), symbols));
  return boards;
}

}  // namespace hopslide
