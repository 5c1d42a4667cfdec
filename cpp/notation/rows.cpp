#include "notation/rows.hpp"

#include <algorithm>
#include <bitset>
#include <utility>

#include "notation/cell_counts.hpp"
#include "notation/text.hpp"

namespace hopslide {
namespace {

using Type = Token::Type;

/// A token with letters counts as a word here, even if the letters are tiles.
bool isWordLike(const Token& token) {
  const auto isLetter = [](char32_t c) { return valueOf({&c, 1}) == kUnknownSymbol && c != '-'; };
  return token.type == Type::Cells ? std::ranges::any_of(token.text, isLetter) : token.type != Type::RowEnd;
}

/// Whether the text has two-digit tiles. "10 23" is two rows of a 2×2, unless the text also has the tiles 8
/// and 9.
bool hasLongTiles(Lines lines, CellSyntax syntax) {
  std::bitset<3> has;
  for (std::size_t at = 0; at < lines.size() && !has.all(); ++at) {
    for (const Token& token : tokenize(lines[at].text, syntax)) {
      if (const int tile = parseNumber(token.text); tile >= 8 && tile <= 10) has[tile - 8] = true;
    }
  }
  return has.all();
}

/// NumPy prints whole numbers as "[1. 2. 3.]".
void dropPoints(std::span<Token> tokens) {
  const auto hasPoint = [](const Token& token) {
    return token.text.ends_with('.') && token.text.size() <= 3 && isDigit(token.text[0]);
  };
  if (tokens.size() < 2 || !std::ranges::all_of(tokens, hasPoint)) return;
  for (Token& token : tokens) token.text.remove_suffix(1);
}

bool endsInFrom(Tokens tokens) {
  while (!tokens.empty() && tokens.back().text.empty()) tokens = tokens.first(tokens.size() - 1);
  return !tokens.empty() && lowerTrimmed(toUtf8(tokens.back().text)) == "from";
}

/// Tokenizes each line and groups its cells into rows.
class RowSplitter {
 public:
  RowSplitter(Lines lines, CellSyntax syntax) : syntax_(syntax), hasLongTiles_(hasLongTiles(lines, syntax)) {
    for (const auto [line, number] : lines) {
      line_ = number;
      if (!Text(U"/** */").contains(line) || line == U"*") splitLine(line);
    }
  }

  std::vector<Row> rows;

 private:
  void splitLine(Text text) {
    std::vector<Token> line = tokenize(text, syntax_);
    lineFlags_ = {.isBesideWords = std::ranges::any_of(line, isWordLike), .isTabbed = isOneOf('\t', text)};
    followsRole_ = false;
    findLabels(line);
    for (std::size_t from = 0, at = 0; at < line.size(); ++at) {
      if (line[at].holdsCells()) continue;
      if (from < at) addRowsBetween(line, from, at);
      if (line[at].type != Type::RowEnd) recordLabels(line[at]);
      from = at + 1;
    }
    // A label that comes after the cells of a line refers to that line, not the next.
    followsLabel_ &= rows.empty() || rows.back().line() < line_;
  }

  void recordLabels(const Token& word) {
    labels_.push_back(labelOf(word.text));
    followsLabel_ |= labels_.back() != Label::Other;
    if (!word.text.empty()) followsRole_ = isRole(labels_.back());
    lineFlags_.followsRoleLabel = followsRole_ && word.type == Type::Colon;
  }

  /// Adds the rows formed by the cells between two words or row ends, and records the adjacent words.
  void addRowsBetween(std::span<Token> line, std::size_t from, std::size_t to) {
    std::span<Token> tokens = line.subspan(from, to - from);
    const Token* word = from > 0 && line[from - 1].type == Type::Word ? &line[from - 1] : nullptr;
    if (from > 0) dropPoints(tokens);
    if (word != nullptr && !word->text.empty() && endsLabel(*word, line.subspan(from))) {
      tokens = tokens.subspan(1);
      word = nullptr;
    }
    const std::size_t first = rows.size();
    for (Row& row : rowsIn(tokens)) rows.push_back(std::move(row));
    if (first == rows.size()) return;

    Row& row = rows[first];
    Row* last = first > 0 && rows[first - 1].line() == line_ ? &rows[first - 1] : nullptr;
    row.labels = std::exchange(labels_, {});
    row.startsBoard = std::exchange(followsLabel_, false);
    row.followsRoleLabel = std::exchange(lineFlags_.followsRoleLabel, false) ||
                           (std::exchange(followsRole_, false) && word != nullptr && row.width() > 4);
    // In "get to 1230 from 1203" the start comes second. Anywhere else, "from" is an ordinary word.
    if (first > 0 && rows[first - 1].width() == row.width() && row.width() > 1 &&
        endsInFrom(line.first(from))) {
      row.labels.push_back(Label::Start);
      row.startsBoard = true;
    }
    if (word != nullptr && !row.before) row.before = asMargin(*word);
    if (line[to].type == Type::Word && line[to + 1].type != Type::Colon && !rows.back().after)
      rows.back().after = asMargin(line[to]);
    if (last == nullptr) return;
    row.continues = row.before && last->after && !row.before->text.empty() && row.before->x == last->after->x;
    row.followsWords = row.labels.size() > std::size_t{row.before || last->after};
    if (row.continues) last->after.reset();
  }

  /// Whether the number after a word belongs to that label, as in "Case 2 WW*BB" and "Row 2,4,5,6".
  [[nodiscard]] bool endsLabel(const Token& word, Tokens rest) const {
    if (!rest[1].holdsCells() || parseNumber(rest[0].text) < 0 || rest[0].column != word.column) return false;
    if (rest[0].text.size() > 4 &&
        CellCounts(splitIntoCharacters(rest.first(1), line_, syntax_)).isValidBoard())
      return false;
    const auto isValidBoard = [this](Tokens tokens) {
      CellCounts counts;
      for (std::size_t from = 0, at = 0; at < tokens.size(); ++at) {
        if (tokens[at].holdsCells()) continue;
        for (const Row& row : rowsIn(tokens.subspan(from, at - from))) counts.add(row);
        if (tokens[at].type != Type::RowEnd || counts.cells > CellCounts::kCountLimit) break;
        from = at + 1;
      }
      return counts.isValidBoard() && !counts.hasIrregularShape() &&
             (counts.area() == counts.cells || counts.width > 2);
    };
    const bool isCounted = std::string_view(" row board puzzle test case ")
                               .contains(" " + lowerTrimmed(toUtf8(word.text)) + " ");
    return !isValidBoard(rest) &&
           (isValidBoard(rest.subspan(1)) || (isCounted && rest[1].column > word.column) ||
            (rest[0].text.size() == 1 && rest[1].text.size() > 2));
  }

  [[nodiscard]] std::optional<WrittenCell> asMargin(const Token& word) const {
    if (word.text.empty() || labelOf(word.text) != Label::Other) return std::nullopt;
    return WrittenCell{word.text, kUnknownSymbol, line_, word.x, word.column};
  }

  /// Returns either one row with a cell for each token, or a row for each token with a cell for each
  /// character.
  [[nodiscard]] std::vector<Row> rowsIn(Tokens tokens) const {
    Row spaced{.isBesideWords = lineFlags_.isBesideWords, .isTabbed = lineFlags_.isTabbed},
        unspacedRow = spaced;
    const auto perCharacter = [&](Tokens some) {
      unspacedRow.cells = splitIntoCharacters(some, line_, syntax_).cells;
      unspacedRow.isUnspaced = true;
      return unspacedRow;
    };
    for (const Token& token : tokens)
      spaced.cells.push_back({token.text, valueOf(token.text, syntax_), line_, token.x, token.column});
    if (!spaced.trim()) return {};
    const CellCounts all(perCharacter(tokens));
    if (!holdsUnspacedRows(spaced, all)) return {spaced};

    // "WW * BB" is one row, and so is "1234 5678", where the space is the gap.
    constexpr int kContestTiles = 8;
    const bool isOneRow = all.frogs > 0
                              ? all.gapMarks <= 1 && all.gapMarks + all.frogs == all.cells
                              : all.gapMarks == 0 && all.cells == kContestTiles && spaced.width() == 2;
    if (isOneRow && tokens.front().column == tokens.back().column) return {unspacedRow};
    std::vector<Row> unspaced;
    for (const Token& token : tokens) {
      if (!token.text.empty()) unspaced.push_back(perCharacter({&token, 1}));
    }
    return unspaced;
  }

  /// Whether each token is a whole row, as in "123 456 78.", and not a single cell.
  [[nodiscard]] bool holdsUnspacedRows(const Row& spaced, const CellCounts& perCharacter) const {
    int unspaced = 0, pairs = 0;
    for (const WrittenCell& cell : spaced.cells) {
      if (cell.text.size() > 3 && cell.value != 0 && spaced.width() < 6) return true;
      unspaced += int{!isOneCell(cell.text) && !(hasLongTiles_ && cell.text == U"100")};
      pairs += int{cell.text.size() == 2 && cell.text != U"-1"};
    }
    if (2 * unspaced >= spaced.width() || (unspaced > 0 && perCharacter.frogs > unspaced)) return true;
    // Two digits are a row of two cells, unless they are zero-padded as in "01 02".
    return pairs == spaced.width() && !hasLongTiles_ &&
           (pairs == 1 || (perCharacter.gapMarks < 2 && perCharacter.tiles - perCharacter.distinct < 2));
  }

  CellSyntax syntax_;
  bool hasLongTiles_;
  int line_ = 0;
  Row lineFlags_;  ///< The flags that all rows on this line share.
  std::vector<Label> labels_;
  bool followsLabel_ = false, followsRole_ = false;
};

}  // namespace

std::u32string Row::joined() const {
  std::u32string text;
  for (const WrittenCell& cell : cells) text += cell.text;
  return text;
}

WrittenCell Row::asOneCell() const {
  WrittenCell whole = cells[0];
  for (const WrittenCell& cell : cells) {
    if (!cell.text.empty())
      whole.text = whole.text.empty() ? cell.text : Text(&whole.text.front(), &cell.text.back() + 1);
  }
  whole.value = parseNumber(whole.text);
  return whole;
}

void Row::append(const Row& rest) {
  if (rest.continues && rest.before) cells.push_back(*rest.before);
  cells.insert(cells.end(), rest.cells.begin(), rest.cells.end());
  after = rest.after;
}

bool Row::trim() {
  for (; !cells.empty() && cells.back().text.empty(); cells.pop_back()) after = cells.back();
  const auto first = std::ranges::find_if(cells, [](const WrittenCell& cell) { return !cell.text.empty(); });
  if (first != cells.begin()) before = first[-1];
  cells.erase(cells.begin(), first);
  return !cells.empty();
}

Row splitIntoCharacters(Tokens tokens, int line, CellSyntax syntax) {
  Row row{.isUnspaced = true};
  for (const Token& token : tokens) {
    for (int at = 0; at < std::ssize(token.text); ++at) {
      const Text one = token.text.substr(at, 1);
      row.cells.push_back({one, valueOf(one, syntax), line, token.x + at, token.column});
    }
  }
  return row;
}

std::vector<Row> splitIntoRows(Lines lines, CellSyntax syntax) { return RowSplitter(lines, syntax).rows; }

}  // namespace hopslide
