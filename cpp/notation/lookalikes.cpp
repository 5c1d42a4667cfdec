#include "notation/lookalikes.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "notation/text.hpp"

namespace hopslide {
namespace {

using Type = Token::Type;

/// Whether the text looks like a board and not like a sentence. It must have most of a board's pieces, or a
/// board's length and one gap.
bool resembles(const Row& row, const CellCounts& reference) {
  const CellCounts counts(row);
  const int area = reference.area(), pieces = counts.cells - counts.unknownSymbols();
  // A spreadsheet may treat a board as a number and round it, as in "1.23E+08".
  if (isDigit(row.joined()[0]) && row.joined().contains(U"E+")) return true;
  const bool isNumberOrSize = row.width() <= 4 && parseSizeLine(row);
  if (isNumberOrSize || row.width() < 2 || (std::abs(pieces - area) > area / 2 && counts.cells != area))
    return false;
  int shared = std::min(counts.gapMarks, 1), stars = 0, tiles = 0;
  for (int tile = 1; tile <= area; ++tile) shared += int{counts.has(tile)};
  for (const WrittenCell& cell : row.cells) {
    const int letter = valueOf(cell.text, CellSyntax::Letters);
    stars += int{isOneOf(cell.text[0], U"*_")};
    tiles += int{cell.value > 0 || (letter > 0 && letter < area)};
  }
  if (!reference.areFrogs())
    return 4 * shared >= 3 * area ||
           (counts.cells == area && counts.gapMarks == 1 && tiles + stars + 1 >= area);
  return (stars == 1 && (counts.cells == area || pieces == area)) ||
         (counts.frogs > 0 && 3 * (counts.frogs + counts.gapMarks) >= 2 * counts.cells);
}

/// Finds text in a line that resembles a board: one word, or a series of single characters. If a goal
/// `isWanted`, any word after "Goal:" also counts.
std::optional<Row> lookalikeIn(Tokens line, int number, const CellCounts& reference, bool isWanted) {
  std::size_t from = 0;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (line[at].type == Type::Colon) from = at + 1;
    if (Row word = splitIntoCharacters({&line[at], 1}, number); resembles(word, reference)) return word;
  }
  Row tail = splitIntoCharacters(line.subspan(from), number);
  const bool isGoal =
      isWanted && from > 1 && from + 2 == line.size() && labelOf(line[from - 2].text) == Label::Goal;
  const bool areSingles = from + tail.cells.size() + 1 == line.size();
  if (isGoal ? tail.width() > 1 && !parseSize(tail.joined()) : areSingles && resembles(tail, reference))
    return tail;
  return std::nullopt;
}

/// Whether a line holds only single cups, numbers and known labels.
bool isOnlyCups(Text line) {
  const std::size_t rest = line.find_last_of(U":=") + 1;
  if (rest > 0 && labelOf(line.substr(0, rest)) == Label::Other) return false;
  const auto isKnown = [](Text word) {
    const bool isLabel = labelOf(word) != Label::Other && word.find_first_of(U"*_") == Text::npos;
    return isLabel || word == U"->" || word.find_first_not_of(U".*_xX0123456789") == Text::npos;
  };
  return std::ranges::all_of(split(line.substr(rest), U" \t,"), isKnown);
}

}  // namespace

void addClosestWord(Lines lines, std::vector<RawBoard>& rawBoards) {
  int maxPieces = -1;
  for (const auto [text, line] : lines) {
    for (const Token& token : tokenize(text)) {
      const Row word = splitIntoCharacters({&token, 1}, line);
      const CellCounts counts(word);
      if (word.cells.empty() || counts.cells - counts.unknownSymbols() <= maxPieces) continue;
      maxPieces = counts.cells - counts.unknownSymbols();
      rawBoards = {{.rows = {word}, .isLeftover = counts.unknownSymbols() > 0}};
    }
  }
}

std::optional<WrittenCell> findJunk(Lines lines, int cells) {
  const Text symbols = cells > 2 ? U"\uFFFD@$^~" : U"\uFFFD@$^~*_";
  for (const auto [text, line] : lines) {
    if (cells == 1 && !isOnlyCups(text)) return WrittenCell{trimmed(text), kUnknownSymbol, line, 0, 1};
    const std::vector<Token> tokens = tokenize(text);
    for (const Token& token : tokens) {
      if (token.type == Type::Cells || token.text.empty() || labelOf(token.text) != Label::Other) continue;
      // The last token of a line is its end, so a word always has one after it.
      const Token& next = (&token)[1];
      const bool touchesCells = cells == 2 && next.type == Type::Cells &&
                                next.text.find_first_of(U"WwBb*_") == 0 &&
                                next.x == token.x + std::ssize(token.text);
      if (touchesCells || token.text.find_first_of(symbols) != Text::npos)
        return WrittenCell{token.text, kUnknownSymbol, line, token.x, token.column + 1};
    }
  }
  return std::nullopt;
}

std::optional<WrittenCell> findDamagedBoard(Lines lines, const Candidate* reference,
                                            const std::vector<RawBoard>& rawBoards) {
  for (const auto [text, line] : lines) {
    if (reference == nullptr || !text.contains(kReplacementCharacter)) continue;
    for (const Text word : split(text, U" \t,;|/:=>")) {
      const Token token{Type::Word, word};
      const auto beginsInWord = [&](const RawBoard& raw) {
        const char32_t* first = raw.rows[0].cells[0].text.data();
        return first >= word.data() && first <= &word.back();
      };
      // A letter after the bad byte may be the rest of its character, so it does not count as a frog.
      const bool isAsLongAsBoard =
          std::ssize(word) == reference->counts.area() && valueOf(word.substr(0, 1)) != kUnknownSymbol;
      if (std::ranges::count(word, kReplacementCharacter) == 1 &&
          (isAsLongAsBoard || resembles(splitIntoCharacters({&token, 1}, line), reference->counts)) &&
          std::ranges::none_of(rawBoards, beginsInWord))
        return WrittenCell{word, kUnknownSymbol, line};
    }
  }
  return std::nullopt;
}

void addLookalikes(Lines lines, CellSyntax syntax, const Candidate* reference,
                   std::vector<RawBoard>& rawBoards) {
  if (reference == nullptr) return;
  std::vector<RawBoard> merged;
  auto next = rawBoards.begin();
  int lastTaken = 0;
  for (const auto [text, line] : lines) {
    for (; next != rawBoards.end() && next->rows[0].line() <= line; ++next) {
      lastTaken = std::max(lastTaken, next->rows.back().line());
      merged.push_back(std::move(*next));
    }
    std::vector<Token> tokens = tokenize(text, syntax);
    // When the text has a start and a goal, anything that follows a word other than a known label is a
    // title.
    if (rawBoards.size() == 2 &&
        (line <= lastTaken || (tokens.size() > 2 && labelOf(tokens[0].text) == Label::Other)))
      continue;
    if (line <= lastTaken)
      std::erase_if(tokens,
                    [](const Token& token) { return token.type != Type::Word || token.text.size() < 3; });
    std::optional<Row> row =
        lookalikeIn(tokens, line, reference->counts, rawBoards.size() == 1 && next == rawBoards.end());
    if (!row) continue;
    merged.push_back({.rows = {std::move(*row)}, .isLeftover = true});
    for (const Token& token : tokens) merged.back().labels.push_back(labelOf(token.text));
  }
  rawBoards = std::move(merged);
}

}  // namespace hopslide
