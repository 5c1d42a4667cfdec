#include "notation/move_tokens.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "notation/move_numbering.hpp"
#include "notation/tokens.hpp"

namespace hopslide {
namespace {

void repeatLast(WrittenMoves& moves, int times) {
  constexpr int kMaxRepeats = 100;
  for (int more = std::min(times, kMaxRepeats); more > 1; --more) moves.push_back(moves.back());
}

/// Adds the directions in a word such as "UDLR", "R2D3", "up", "上下" or "向左移". For any other word it adds
/// nothing and returns false.
bool addDirections(Text word, WrittenMoves& moves) {
  if (word.size() > 1 && word.ends_with('.')) word.remove_suffix(1);
  constexpr std::array<std::string_view, 4> kNames{"up", "down", "left", "right"};
  constexpr Text kLetters = U"UDLRudlr上下左右", kFillers = U"向往朝移动動滑走空格白";
  if (const auto name = std::ranges::find(kNames, lowerTrimmed(toUtf8(word))); name != kNames.end()) {
    moves.push_back({toUtf8(word), static_cast<int>(name - kNames.begin())});
    return true;
  }
  WrittenMoves found;
  for (std::size_t at = 0; at < word.size(); ++at) {
    const Text digits = word.substr(at, word.find_first_not_of(U"0123456789", at) - at);
    if (isOneOf(word[at], kLetters)) {
      found.push_back({toUtf8(word.substr(at, 1)), static_cast<int>(kLetters.find(word[at]) % 4)});
    } else if (parseNumber(digits) > 0 && !found.empty()) {
      repeatLast(found, parseNumber(digits));
      at += digits.size() - 1;
    } else if (!isOneOf(word[at], kFillers)) {
      return false;
    }
  }
  moves.insert(moves.end(), found.begin(), found.end());
  return !found.empty();
}

bool isListed(Text word, std::string_view list) {
  return list.contains("|" + lowerTrimmed(toUtf8(word)) + "|");
}

std::size_t countDirections(Tokens tokens) {
  WrittenMoves found;
  for (const Token& token : tokens) addDirections(token.text, found);
  return found.size();
}

/// Returns what follows a line's labels, which end at its last colon. Directions are never dropped with
/// them, as they would be from "RDR (steps: 3)" or "Path: RDR, Length: 3".
Tokens afterColons(Tokens tokens) {
  std::size_t first = 0, last = 0;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (tokens[at].type != Token::Type::Colon) continue;
    last = at + 1;
    if (first == 0) first = last;
  }
  if (countDirections(tokens.first(first)) > 1 && countDirections(tokens.subspan(first)) == 0) return tokens;
  return tokens.subspan(countDirections(tokens.first(last).subspan(first)) > 0 ? first : last);
}

/// Returns a line's tokens without a leading label or number such as "Step 3:", "3.", "3)" or "(3)", or the
/// 3 of "3 slide 8 up".
Tokens withoutLabel(Tokens tokens, Text line) {
  if (std::ranges::count(tokens, Token::Type::Colon, &Token::type) > 0) return afterColons(tokens);
  const Tokens item = tokens.subspan(tokens[0].type == Token::Type::RowEnd ? 1 : 0);
  if (item.size() < 3) return tokens;
  const bool namesPiece = item.size() > 4 && (item[2].type == Token::Type::Cells || item[2].text.size() == 1);
  if (namesPiece && parseNumber(item[0].text) > 0 && isListed(item[1].text, "|slide|把|"))
    return item.subspan(1);
  const Text number = item[0].text.substr(0, item[0].text.find('.'));
  const bool hasPoint = item[0].text.size() == number.size() + 1 && item[1].type != Token::Type::RowEnd;
  const bool hasBracket = item.size() > 3 && line.substr(item[1].x).starts_with(')');
  return parseNumber(number) > 0 && isOneCell(number) && (hasPoint || hasBracket) ? item.subspan(1) : tokens;
}

/// Adds a number such as "12", or each digit of "586" if the puzzle has no two-digit numbers. Returns false
/// for text that can only be part of a position.
bool addNumbers(Text cells, const Puzzle& puzzle, WrittenMoves& moves) {
  const int highest = puzzle.board.shape().cells() - int{puzzle.notation.kind == PuzzleKind::Tiles};
  const bool areDigits = highest < 10;
  if (parseNumber(cells) < 0 || !(areDigits || isOneCell(cells) || cells == U"100")) return false;
  const std::size_t step = areDigits ? 1 : cells.size();
  for (std::size_t at = 0; at < cells.size(); at += step)
    moves.push_back({toUtf8(cells.substr(at, step)), parseNumber(cells.substr(at, step))});
  return true;
}

/// Whether the word may accompany a direction, as in "slide 5 to the right".
bool isFiller(Text word) {
  return isListed(word,
                  "|slide|move|moved|step|to|the|tile|piece|blank|gap|space|then|and|把|将|將|数字|數字|");
}

class TokenClassifier {
 public:
  TokenClassifier(std::string_view bytes, const Puzzle& puzzle) : puzzle_(puzzle) {
    for (const std::u32string& written : normalizedLines(bytes)) {
      ++line_;
      const std::u32string text = withoutNumbering(written);
      const std::vector<Token> line = tokenize(text, CellSyntax::Hyphens);
      const std::size_t before = tokens.numbers.size();
      afterDirection_ = -1;
      for (const Token& token : withoutLabel(line, text)) {
        if (!token.text.empty()) classify(token);
      }
      const std::size_t added = tokens.numbers.size() - before;
      tokens.arePairs &= added == 0 || (added == 2 && text.find_first_of(U">→") != Text::npos);
    }
    if (tokens.directions.empty() && filler_) tokens.unknownWord = filler_;
  }

  MoveTokens tokens;

 private:
  [[nodiscard]] Error errorAt(const char* reason, Text word) const {
    return Error("bad-symbol", reason).with("line", line_).with("value", toUtf8(word));
  }

  /// Returns the piece of a custom board that has this symbol, or the gap if there is none.
  [[nodiscard]] int customPiece(Text word) const {
    const std::vector<std::string>& symbols = puzzle_.notation.symbols;
    if (puzzle_.notation.kind != PuzzleKind::Custom) return kGap;
    return static_cast<int>(std::ranges::find(symbols, toUtf8(word)) - symbols.begin()) %
           static_cast<int>(symbols.size());
  }

  /// Whether cells that are not a number could be part of one of the puzzle's positions.
  [[nodiscard]] bool fitsPuzzle(Text cells) const {
    const bool areFrogs = cells.find_first_not_of(U"WwBb") == Text::npos;
    return !areFrogs || puzzle_.notation.kind != PuzzleKind::Tiles;
  }

  void classify(const Token& token) {
    Text word = token.text;
    if (word.size() <= 3 && word.ends_with('.') && isDigit(word[0]) && !tokens.numbers.empty())
      word.remove_suffix(1);
    const bool mayBePiece = std::exchange(followsVerb_, isListed(word, "|slide|把|"));
    const int piece = customPiece(word);
    // In "左2上1" the change of script makes each count a separate token from its direction.
    if (token.x == afterDirection_ && parseNumber(word) > 0) {
      repeatLast(tokens.directions, parseNumber(word));
    } else if ((!mayBePiece || piece == kGap) && addDirections(word, tokens.directions)) {
      afterDirection_ = token.x + static_cast<int>(word.size());
    } else if (piece != kGap || (token.type == Token::Type::Cells && fitsPuzzle(word))) {
      tokens.hasPositions |= !addNumbers(word, puzzle_, tokens.numbers);
      tokens.pieces.push_back(piece != kGap || valueOf(word) == 0 ? piece : parseNumber(word));
      tokens.unexpectedNumber = errorAt("number-among-letters", word);
    } else if (!tokens.unknownWord) {
      std::optional<Error>& error = isFiller(word) ? filler_ : tokens.unknownWord;
      if (!error) error = errorAt("not-a-move", word);
    }
  }

  const Puzzle& puzzle_;
  int line_ = 0, afterDirection_ = -1;
  bool followsVerb_ = false;
  std::optional<Error> filler_;  ///< The error for the first filler word, used if there are no directions.
};

/// Returns the index of the only group in `choices` that has a word in the line, or -1. Bars separate the
/// words.
int choiceIn(std::string_view line, std::initializer_list<Text> choices) {
  int found = -1;
  for (const Text& choice : choices) {
    if (std::ranges::none_of(split(choice, U"|"), [&](Text word) { return line.contains(toUtf8(word)); }))
      continue;
    if (found >= 0) return -1;
    found = static_cast<int>(&choice - choices.begin());
  }
  return found;
}

MoveTokens tokensOnGrid(std::string_view bytes) {
  const Shape shape{3, 3};
  return classifyTokens(bytes, {Board(shape), Notation::tiles(shape)});
}

/// Rewrites a text of nothing but arrows, and perhaps a count, in letters. Beside anything else an arrow
/// only separates moves.
std::string withArrowsAsLetters(std::string_view bytes) {
  std::u32string text = fromUtf8(bytes);
  int counts = 0;
  for (const Text line : split(text, U"\r\n")) {
    if (!trimmed(line, U"↑↓←→ \t,，、\uFE0F\uFEFF").empty() &&
        (parseNumber(trimmed(line)) < 0 || ++counts > 1))
      return std::string(bytes);
  }
  for (char32_t& c : text) c = isOneOf(c, kArrows) ? U"UDLR"[kArrows.find(c)] : c;
  return toUtf8(text);
}

bool isLabelled(Text line) { return line.find_first_of(U":=") != Text::npos; }

/// Drops lines such as "Time: 0.01s" from around a list of directions, but keeps their count.
std::optional<std::string> withoutStatistics(const std::vector<Text>& lines) {
  constexpr int kMaxStatistics = 20;
  const auto labelled = std::ranges::count_if(lines, isLabelled);
  if (labelled < 2 || labelled > kMaxStatistics) return std::nullopt;
  std::string plain, kept;
  for (const Text line : lines) {
    const std::string text = toUtf8(line), lower = lowerTrimmed(text);
    if (!isLabelled(line)) plain.append(text).append("\n");
    const bool isKept = !isLabelled(line) || lower.ends_with(" moves") || lower.starts_with("moves:") ||
                        lower.starts_with("step") || !tokensOnGrid(text).directions.empty();
    kept.append(isKept ? text : "").append("\n");
  }
  return isListOfDirections(plain) ? std::optional(kept) : std::nullopt;
}

}  // namespace

MoveTokens classifyTokens(std::string_view bytes, const Puzzle& puzzle) {
  return TokenClassifier(bytes, puzzle).tokens;
}

WrittenMoves parseHops(std::string_view bytes) {
  WrittenMoves hops;
  for (const std::u32string& text : normalizedLines(bytes)) {
    const std::string line = lowerTrimmed(toUtf8(text));
    if (line.empty()) continue;
    const int colour = choiceIn(line, {U"white hops|白蛙", U"black hops|黑蛙"}),
              side = choiceIn(line, {U"left|左", U"right|右"});
    const int over =
        choiceIn(line, {U"next door|隔壁", U"one|一只|一隻", U"two|两只|兩隻", U"three|三只|三隻"});
    const bool isOneHop = line.find("hops") == line.rfind("hops") && line.find("蛙") == line.rfind("蛙");
    if (std::min({colour, side, over}) < 0 || !isOneHop) return {};
    hops.push_back({.text = line, .value = 2 + side, .other = over, .piece = kWhite + colour});
  }
  return hops;
}

bool isListOfDirections(std::string_view bytes, std::size_t minMoves) {
  const MoveTokens tokens = tokensOnGrid(bytes);
  return tokens.directions.size() >= minMoves && !tokens.unknownWord && !tokens.hasPositions &&
         tokens.pieces.size() <= tokens.directions.size();
}

std::string essentialText(std::string_view bytes) {
  const std::u32string text = normalizedText(bytes);
  if (isListed(trimmed(text, U" \t\n.!"),
               "|unsolvable|unsolvable puzzle|no solution|no solution possible|impossible|无解|無解|"))
    return "-1";
  const std::vector<Text> lines = split(text, U"\n");
  const auto isPath = [](Text line) {
    const std::size_t colon = line.find_first_of(U":=");
    if (colon == Text::npos || !lowerTrimmed(toUtf8(line.substr(0, colon))).contains("path")) return false;
    return trimmed(line.substr(colon + 1)).starts_with('/') || isListOfDirections(toUtf8(line));
  };
  // A single other labelled line, as in "Moves: 3", is the count of the moves. Statistics have longer names.
  const bool hasStatistics = std::ranges::count_if(lines, isLabelled) > 2 || text.contains(U"path_");
  if (!hasStatistics || std::ranges::count_if(lines, isPath) != 1)
    return withoutStatistics(lines).value_or(withArrowsAsLetters(bytes));
  std::string kept;
  for (const Text line : lines)
    kept.append(isPath(line) || !isLabelled(line) ? toUtf8(line) : "").append("\n");
  return kept;
}

CountedText splitOffCount(std::string_view bytes) {
  constexpr std::size_t kMaxDigits = 6;
  CountedText text;
  bool isPastFirst = false;
  for (const std::u32string& line : normalizedLines(bytes)) {
    std::vector<Token> tokens = tokenize(line);
    std::erase_if(tokens, [](const Token& token) { return token.text.empty(); });
    text.rest.append(isPastFirst ? toUtf8(line) : "").append("\n");
    if (tokens.empty()) continue;
    if (std::exchange(isPastFirst, true)) {
      ++text.lines;
      text.widest = std::max(text.widest, static_cast<int>(tokens.size()));
      continue;
    }
    WrittenMoves found;
    for (const Token& token : tokens) {
      if (addDirections(token.text, found) || token.type != Token::Type::Cells) continue;
      if (token.text == U"-1" || (parseNumber(token.text) >= 0 && token.text.size() <= kMaxDigits))
        text.count = parseNumber(token.text);
      found.emplace_back();
    }
    if (found.size() != 1) text.count.reset();
  }
  return text;
}

}  // namespace hopslide
