#include "notation/rows.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "notation/text.hpp"

namespace hopslide {
namespace {

using Type = Token::Type;

bool holdsCells(const Token& token) { return token.type <= Type::Slip; }
/// Letters are, even where they are tiles.
bool isWordy(const Token& token) {
  const auto isLetter = [](char32_t c) { return valueOf({&c, 1}) == kStray && c != '-'; };
  return token.type == Type::Cells ? std::ranges::any_of(token.text, isLetter) : token.type != Type::RowEnd;
}
bool hasPoint(const Token& token) {
  const Text number = token.text.substr(0, token.text.size() - 1);
  return token.text.ends_with('.') && numberIn(number) >= 0 && isOneCell(number);
}

int countOf(const Row& row, int least, int most) {
  const auto isIn = [&](const Written& cell) { return cell.value >= least && cell.value <= most; };
  return static_cast<int>(std::ranges::count_if(row.cells, isIn));
}

/// "10 23" is two rows of a 2×2, unless the text has the tiles that come before 10 as well.
bool hasLongTiles(Lines lines, Lettering lettering) {
  std::array<bool, 3> has{};
  for (const std::u32string& line : lines) {
    for (const Token& token : tokensOf(line, lettering)) {
      if (const int tile = numberIn(token.text); tile >= 8 && tile <= 10) has[tile - 8] = true;
    }
    if (has[0] && has[1] && has[2]) return true;
  }
  return false;
}

class Cutter {
 public:
  Cutter(Lines lines, Lettering lettering) : lettering_(lettering), hasLongTiles_(hasLongTiles(lines, lettering)) {
    for (const std::u32string& line : lines) {
      ++line_;
      if (line != U"/*" && line != U"/**" && line != U"*/" && line != U" */") cut(line);
    }
  }

  std::vector<Row> rows;

 private:
  [[nodiscard]] bool isTile(const Token& token) const { return token.type == Type::Cells && !token.text.empty() && isOneCell(token.text) && (hasLongTiles_ || token.text.size() < 2 || token.text == U"-1"); }

  /// A lone letter after a tile is a cell. Cells that label a line are words: "B:", "2:", the 3 of "Lab 3", and the "r1" of "r1 4 5 6".
  void findLabels(std::span<Token> line) const {
    const auto isTitle = [&](const Token& word, const Token& number) {
      const Name name = word.type == Type::Word && word.text.size() > 2 ? nameIn(word.text) : Name::Start;
      return name != Name::Start && name != Name::Goal && word.column == number.column && !meansNothing(word.text);
    };
    const Token none{.type = Type::RowEnd};
    for (std::size_t at = 0; at + 1 < line.size(); ++at) {
      Token& token = line[at];
      const Token &last = at > 0 ? line[at - 1] : none, &next = line[at + 1];
      const bool isLoneLetter = token.type == Type::Word && token.text.size() == 1 && token.text[0] >= '?' && token.text[0] <= 'z';
      if (isLoneLetter && at > 0 && isTile(last) && next.type != Type::Colon && next.type != Type::Word) token.type = Type::Cells;
      if (!holdsCells(token) || token.text.empty()) continue;
      const bool isSlip = token.type == Type::Slip, isShort = isOneCell(token.text);
      const bool isEnclosed = last.type == Type::Word && next.type == Type::Word && next.x == token.x + std::ssize(token.text);
      const bool isAlone = isShort && valueOf(token.text) != 0 && !holdsCells(last) && !holdsCells(next) &&
                           (isEnclosed || isTitle(next, token) || (isTitle(last, token) && (isTile(token) || next.type == Type::Word)));
      const bool isItem = at == 0 && hasPoint(token) && holdsCells(next) && (isTile(next) || next.text.size() > 3);
      if (isAlone || isItem || (next.type == Type::Colon && (isSlip || isShort)) || (isSlip && token.text.size() < 4 && (isTile(last) || isTile(next))))
        token = {Type::Word, isSlip ? token.text : Text(), token.x, token.column};
    }
  }

  void cut(Text line) {
    std::vector<Token> tokens = tokensOf(line, lettering_);
    const bool hasWords = std::ranges::any_of(tokens, isWordy);
    findLabels(tokens);
    const std::size_t first = rows.size();
    Name name = Name::Other;
    bool hasColon = false;
    for (std::size_t from = 0, at = 0; at < tokens.size(); ++at) {
      const Token& token = tokens[at];
      if (holdsCells(token)) continue;
      const std::size_t next = rows.size();
      if (from < at) addStretch(tokens, from, at);
      if (next < rows.size()) {
        Row& row = rows[next];
        const bool isGapWord = row.names.size() == 1 && (row.before || (next > 0 && rows[next - 1].after));
        row.followsWords = next > first && !row.names.empty() && !isGapWord;
        row.isAnnounced = (name == Name::Start || name == Name::Goal) && (hasColon || row.width() > 4);
        if (row.continues) rows[next - 1].after.reset();
        if (!row.mayBeNumbering) name = Name::Other;
      }
      from = at + 1;
      if (token.type == Type::RowEnd) continue;
      hasColon = token.type == Type::Colon;
      if (!token.text.empty()) name = nameIn(token.text);
      names_.push_back(token.text.empty() ? Name::Other : name);
      followsLabel_ |= names_.back() != Name::Other;
    }
    // A label after the cells of a line is about that line.
    followsLabel_ &= first == rows.size();
    for (std::size_t at = first; at < rows.size(); ++at) {
      Row& row = rows[at];
      row.isBesideWords = hasWords;
      row.isTabbed = isOneOf('\t', line);
      row.mayBeNumbering &= hasWords || (at == first && at + 1 < rows.size() && (row.width() == 1 || row.cells[1].text == U"."));
    }
  }

  /// Adds the cells that lie between two words or row ends.
  void addStretch(std::span<Token> line, std::size_t from, std::size_t to) {
    std::span<Token> tokens = line.subspan(from, to - from);
    // NumPy prints whole numbers as "[1. 2. 3.]".
    if (from > 0 && tokens.size() > 1 && std::ranges::all_of(tokens, hasPoint)) {
      for (Token& token : tokens) token.text.remove_suffix(1);
    }
    const bool followsWord = from > 0 && line[from - 1].type == Type::Word;
    const bool endsLabel = followsWord && !line[from - 1].text.empty() && numberIn(tokens[0].text) >= 0 && tokens[0].column == line[from - 1].column;
    const bool isNumbered = endsLabel && tokens.size() > 1 && (isTile(tokens[0]) || tokens.size() > 3);
    const std::size_t first = rows.size();
    if (isNumbered) add(tokens.first(1));
    add(tokens.subspan(isNumbered ? 1 : 0));
    if (first == rows.size()) return;

    if (isNumbered && first + 1 < rows.size()) rows[first + 1].continues = !rows[first + 1].isRun;
    if (followsWord && !rows[first].before) {
      rows[first].before = asMargin(line[from - 1]);
      rows[first].continues = first > 0 && rows[first].before && from > 1 && holdsCells(line[from - 2]) && !line[from - 2].text.empty();
    }
    if (line[to].type == Type::Word && line[to + 1].type != Type::Colon && !rows.back().after) rows.back().after = asMargin(line[to]);
  }

  [[nodiscard]] std::optional<Written> asMargin(const Token& word) const {
    if (word.text.empty() || nameIn(word.text) != Name::Other) return std::nullopt;
    return Written{word.text, kStray, line_, word.x, word.column};
  }

  /// Adds one row with a cell for each token, or a row for each token with a cell for each character.
  void add(Tokens tokens) {
    Row spaced, spelled = spelledOut(tokens, line_, lettering_);
    for (const Token& token : tokens)
      spaced.cells.push_back({token.text, valueOf(token.text, lettering_), line_, token.x, token.column});
    if (!spaced.trim()) return;
    if (!holdsRuns(spaced, spelled)) return push(spaced, spaced.width() == 1);

    // "WW * BB" is one row, and so is "1234 5678", where the space is the gap.
    constexpr int kContestTiles = 8;
    const int gaps = countOf(spelled, 0, 0), frogs = countOf(spelled, kBlackFrog, kWhiteFrog);
    const bool isOneRow = frogs > 0 ? gaps <= 1 && gaps + frogs == spelled.width()
                                    : gaps == 0 && spelled.width() == kContestTiles && spaced.width() == 2;
    if (isOneRow && tokens.front().column == tokens.back().column) return push(spelled, false);
    for (const Token& token : tokens) {
      if (token.text.empty()) continue;
      push(spelledOut({&token, 1}, line_, lettering_), isOneCell(token.text) || hasPoint(token) || token.type == Type::Slip);
    }
  }

  /// Whether tokens are runs of cells, as in "123 456 78.", and not a cell each.
  [[nodiscard]] bool holdsRuns(const Row& spaced, const Row& spelled) const {
    int runs = 0, pairs = 0;
    for (const Written& cell : spaced.cells) {
      const bool isTile = isOneCell(cell.text) || (hasLongTiles_ && cell.text == U"100");
      if (cell.text.size() > 3 && cell.value != 0 && spaced.width() < 6) return true;
      runs += int{!isTile};
      pairs += int{cell.text.size() == 2 && cell.text != U"-1"};
    }
    if (2 * runs >= spaced.width() || (runs > 0 && countOf(spelled, kBlackFrog, kWhiteFrog) > runs)) return true;
    const auto isRepeat = [&](const Written& cell) { return countOf(spelled, cell.value, cell.value) > 1; };
    if (pairs < spaced.width() || hasLongTiles_) return false;
    return pairs == 1 || (pairs <= 10 && 4 * std::ranges::count_if(spelled.cells, isRepeat) <= spelled.width() * 2 && countOf(spelled, 0, 0) < 2);
  }

  void push(Row row, bool mayBeNumbering) {
    row.names = std::exchange(names_, {});
    row.isFirst = std::exchange(followsLabel_, false) && (rows.empty() || rows.back().line() < line_ || row.width() > 1);
    row.mayBeNumbering = mayBeNumbering;
    rows.push_back(std::move(row));
  }

  Lettering lettering_;
  bool hasLongTiles_;
  bool followsLabel_ = false;
  int line_ = 0;
  std::vector<Name> names_;
};

}  // namespace

std::u32string Row::joined() const {
  std::u32string text;
  for (const Written& cell : cells) text += cell.text;
  return text;
}

Written Row::asOneCell() const {
  Written cell = cells[0];
  const Text last = std::ranges::find_if(cells.rbegin(), cells.rend(), [](const Written& one) { return !one.text.empty(); })->text;
  if (!cell.text.empty()) cell.text = {cell.text.data(), last.data() + last.size()};
  cell.value = numberIn(cell.text);
  return cell;
}

bool Row::trim() {
  for (; !cells.empty() && cells.back().text.empty(); cells.pop_back()) after = cells.back();
  const auto first = std::ranges::find_if(cells, [](const Written& cell) { return !cell.text.empty(); });
  if (first != cells.begin()) before = first[-1];
  cells.erase(cells.begin(), first);
  return !cells.empty();
}

Row spelledOut(Tokens tokens, int line, Lettering lettering) {
  Row row{.isRun = true};
  for (const Token& token : tokens) {
    for (int at = 0; at < std::ssize(token.text); ++at) {
      const Text one = token.text.substr(at, 1);
      row.cells.push_back({one, valueOf(one, lettering), line, token.x + at, token.column});
    }
  }
  return row;
}

std::vector<Row> rowsOf(Lines lines, Lettering lettering) { return Cutter(lines, lettering).rows; }

}  // namespace hopslide
