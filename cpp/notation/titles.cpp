#include "notation/titles.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "notation/tally.hpp"
#include "notation/text.hpp"

namespace hopslide {
namespace {

using Type = Token::Type;

/// Something that may be a row of a board, or the whole of one.
struct Candidate {
  enum class Status : std::uint8_t {
    Kept,   ///< Cells that belong to a board.
    Loose,  ///< Cells beside words, which may be the numbers in a title.
    Word,   ///< A word, read as cells run together.
    Line,   ///< The end of a line, with its short words read as cells.
  };

  Status status;
  std::vector<Row> rows;              ///< At least one.
  Label label;                        ///< What the words between the candidate before and this one call it.
  bool isAnnounced;                   ///< Follows "Goal:" or "Start:" directly.
  const Candidate* beside = nullptr;  ///< For a Line: the part of it that is kept, if any.
  bool isDoubted = false;

  [[nodiscard]] int line() const { return rows[0].line; }
};
using Status = Candidate::Status;
using Candidates = std::vector<Candidate>;

bool isWord(const Token& token) { return token.type == Type::Word || token.type == Type::Colon; }
bool isBoard(Tokens tokens) { return Tally(rowsIn(tokens, 0)).isBoard(); }

bool isCommentFrame(std::u32string_view line) {
  const std::string text = folded(toUtf8(line));
  return text == "/*" || text == "/**" || text == "*/";
}

Label labelOf(std::u32string_view word) {
  const std::string lower = folded(toUtf8(word));
  const auto has = [&](const char* name) { return lower.find(name) != std::string::npos; };
  for (const char* name : {"start", "init", "初", "起", "开始", "開始"}) {
    if (has(name)) return Label::Start;
  }
  for (const char* name : {"goal", "target", "final", "目标", "目標", "终", "終"}) {
    if (has(name)) return Label::Goal;
  }
  return lower == "end" ? Label::Goal : Label::Other;
}

/// A line without the number or the bullet of a list, if what follows that is a board.
Tokens withoutBullet(Tokens line) {
  const bool isBulleted = line.size() == 3 && isOneCell(line[0].text) && !isFrog(line[0].text[0]);
  const Tokens rest = isBulleted ? line.subspan(1) : withoutListNumber(line);
  return rest.size() < line.size() && isBoard(rest) && !isBoard(line) ? rest : line;
}

/// What comes before a colon, without its label: a name such as "b[9]", or else the last cell.
Tokens beforeLabel(Tokens cells) {
  if (isBoard(cells) && cells.back().text.size() > 2) return cells;
  std::size_t last = 0;
  for (std::size_t at = cells.size(); at-- > 0;) {
    const std::u32string& text = cells[at].text;
    if (isOneOf(text[0], U"WwBbXx")) return cells.first(at);
    if (last == 0 && !text.empty()) last = at;
  }
  return cells.first(last);
}

/// What comes before a word, without a number that goes with the word, as in "WW*BB (5 cups)".
Tokens beforeWord(Tokens cells) {
  if (cells.empty() || numberIn(cells.back().text) < 0 || isBoard(cells)) return cells;
  const Tokens rest = cells.first(cells.size() - 1);
  const bool isApart = !rest.empty() && (rest.back().endsRow() || !isOneCell(rest.back().text));
  return isApart && isOneCell(cells.back().text) && isBoard(rest) ? rest : cells;
}

/// Whether the first of the cells after a word ends that label: "Case 2 WW*BB", or "Row 2,4,5,6".
bool endsLabel(Tokens cells, Label word) {
  if (cells.size() < 2 || numberIn(cells[0].text) < 0 || isBoard(cells)) return false;
  return isBoard(cells.subspan(1)) ||
         (word == Label::Other && cells.size() > 3 && cells[1].column > cells[0].column);
}

/// Whether cells beside words are just one number, as in "Week 3" and "Spring 2013", or "Part B.".
bool isNumbering(const std::vector<Row>& rows, bool isLabelled) {
  const Row& row = rows[0];
  if (rows.size() > 1 || row.isEmptyBefore || row.isEmptyAfter) return false;
  const std::u32string text = row.joined();
  const bool isNumber = numberIn(text) > 0 && (row.width() == 2 || row.width() == 4);
  const bool isLetter = row.width() == 2 && text[1] == '.';
  return row.width() == 1 || (row.isRunTogether && !isLabelled && (isNumber || isLetter));
}

/// Cuts each line at its words, and lists everything that could be cells.
class Finder {
 public:
  explicit Finder(std::string_view bytes) {
    for (const std::u32string& text : plainLines(bytes)) {
      ++line_;
      if (isCommentFrame(text)) continue;
      isTabbed_ = isOneOf('\t', text);
      const std::vector<Token> tokens = tokensOf(text);
      if (std::ranges::any_of(tokens, isWord)) {
        addAmongWords(tokens);
      } else {
        add(Status::Kept, rowsIn(withoutBullet(tokens), line_));
      }
    }
  }

  Candidates found;

 private:
  void add(Status status, std::vector<Row> rows, bool isAnnounced = false) {
    if (rows.empty()) return;
    for (Row& row : rows) row.isTabbed = isTabbed_;
    found.push_back({status, std::move(rows), std::exchange(label_, Label::None), isAnnounced});
  }

  void addAmongWords(Tokens line) {
    const Token* before = nullptr;
    lastWord_ = Label::None;
    std::size_t from = 0;
    for (std::size_t at = 0; at <= line.size(); ++at) {
      if (at < line.size() && !isWord(line[at])) continue;
      const Tokens cells = line.subspan(from, at - from);
      const bool isLabel = at < line.size() && line[at].type == Type::Colon;
      addBesideWords(isLabel ? beforeLabel(cells) : beforeWord(cells), before);
      if (at == line.size()) break;
      if (!isLabel) addWord(line[at], isAnnounced(before) && cells.size() <= 1);
      before = &line[at];
      from = at + 1;
    }
    addLineWithSlips(line);
  }

  [[nodiscard]] bool isAnnounced(const Token* before) const {
    return before != nullptr && before->type == Type::Colon && lastWord_ >= Label::Start;
  }

  void addBesideWords(Tokens cells, const Token* before) {
    const bool followsWord = before != nullptr && before->type == Type::Word;
    if (followsWord && !cells.empty() && cells[0].column == before->column && endsLabel(cells, lastWord_)) {
      cells = cells.subspan(1);
      hasLabelNumber_ = true;
    }
    std::vector<Row> rows = rowsIn(cells, line_);
    const bool isLabelled = before != nullptr && (!followsWord || lastWord_ >= Label::Start);
    if (rows.empty()) return;
    if (isNumbering(rows, isLabelled)) {
      hasLabelNumber_ = hasLabelNumber_ || rows[0].width() > 1;
      return;
    }
    rows[0].isBesideWords = true;
    add(Status::Loose, std::move(rows), isAnnounced(before));
    lastWord_ = Label::None;
  }

  void addWord(const Token& word, bool isAnnounced) {
    if (!word.text.empty())
      add(Status::Word, {spelledOut(word.text, line_)}, isAnnounced && lastWord_ == Label::Goal);
    label_ = lastWord_ = labelOf(word.text);
  }

  /// The end of a line with nothing left out: no word that may be a slip, as in "4 a 6", and no number.
  void addLineWithSlips(Tokens line) {
    std::size_t from = line.size();
    bool isNew = std::exchange(hasLabelNumber_, false);
    for (; from > 0 && line[from - 1].type != Type::Colon; --from) {
      if (line[from - 1].type != Type::Word) continue;
      if (!isSlip(line[from - 1].text)) break;
      isNew = true;
    }
    if (isNew) add(Status::Line, rowsIn(line.subspan(from), line_));
  }

  /// Whether a word could stand for a cell or a run of them: "o", "1O", "45b7", or a program's nothing.
  static bool isSlip(std::u32string_view word) {
    const std::string lower = folded(toUtf8(word));
    const auto others = std::ssize(word) - std::ranges::count_if(word, isCellCharacter);
    return others == 1 || lower == "none" || lower == "null" || lower == "nan";
  }

  int line_ = 0;
  bool isTabbed_ = false;
  bool hasLabelNumber_ = false;
  Label label_ = Label::None;
  Label lastWord_ = Label::None;
};

/// Keeps the loose cells that are announced, or make a whole board, alone or with the rows around them.
void keepBoards(Candidates& all) {
  std::vector<Candidate*> cells;
  for (Candidate& one : all) {
    if (one.status <= Status::Loose) cells.push_back(&one);
    if (one.status == Status::Loose && one.isAnnounced) one.status = Status::Kept;
  }
  for (std::size_t first = 0; first < cells.size(); ++first) {
    Tally tally;
    for (std::size_t last = first; last < cells.size() && tally.rows < kMaxSide; ++last) {
      for (const Row& row : cells[last]->rows) {
        tally.add(row);
        if (tally.rows > kMaxSide) break;
      }
      for (std::size_t at = first; at <= last && tally.isBoard(); ++at) cells[at]->status = Status::Kept;
      if (tally.tiles > tally.distinct || tally.cells > kMostCells) break;
    }
  }
}

/// Whether text has about the length of a board in `kept`, and three quarters of its pieces.
bool resemblesBoard(const Tally& tally, const Tally& kept) {
  const bool areFrogs = kept.frogs > kept.tiles;
  const int cells = areFrogs ? kept.width : kept.cells / kept.boards();
  const int pieces = tally.cells - tally.strays();
  if (std::abs(pieces - cells) > cells / 2 && tally.cells != cells) return false;
  if (areFrogs) {
    const bool isStarred = (tally.cells == cells || pieces == cells) && tally.stars == 1;
    return isStarred || (tally.frogs > 0 && 3 * (tally.frogs + tally.gaps) >= 2 * tally.cells);
  }
  int shared = std::min(tally.gaps, 1);
  for (int tile = 1; tile <= cells; ++tile) shared += int{tally.copiesOf(tile) > 0};
  const bool hasOtherTiles = tally.cells == cells && tally.gaps == 1 && tally.strays() == 0;
  return hasOtherTiles || 4 * shared >= 3 * cells;
}

/// Whether text is as wide as the rows in `kept`, with one slip at most, and has tiles that they lack.
bool resemblesRow(const Tally& tally, const Tally& kept) {
  const bool isAsWide = tally.cells == kept.width || (tally.cells + 1 == kept.width && tally.tiles > 1);
  if (!isAsWide || kept.rows < 2 || tally.strays() + tally.frogs > 1) return false;
  for (int tile = 1; tile <= kMostCells; ++tile) {
    if (tally.copiesOf(tile) > 0 && kept.copiesOf(tile) >= kept.boards()) return false;
  }
  return tally.tiles > 0 && tally.highest <= kept.highest + kept.width;
}

/// With no board at all, what has the most pieces was meant as one.
Candidate& likeliestBoard(Candidates& all) {
  Candidate* best = all.data();
  int most = 0;
  for (Candidate& one : all) {
    const Tally tally(one.rows);
    const int pieces = tally.cells - tally.strays();
    const bool holdsBest = one.status == Status::Line && one.line() == best->line();
    if (pieces < most || (pieces == most && !holdsBest)) continue;
    best = &one;
    most = pieces;
  }
  return *best;
}

std::optional<Error> strayIn(Rows rows) {
  for (const Row& row : rows) {
    for (const auto& cell : row.cells) {
      if (isGap(cell) || std::ranges::all_of(cell, isCellCharacter)) continue;
      return Error("bad-symbol", "stray-symbol").with("line", row.line).with("symbol", toUtf8(cell));
    }
  }
  return std::nullopt;
}

/// Whether text has one slip, and more tiles than `kept`, which may be only a part of it.
bool extendsBoard(const Tally& tally, const Tally& kept) {
  return tally.strays() == 1 && tally.distinct > kept.distinct && tally.highest <= tally.cells;
}

/// Adds text to a tally, digit by digit if no tile in `kept` has two.
void addLike(const Tally& kept, const Candidate& text, Tally& tally) {
  for (const Row& row : text.rows) tally.add(kept.highest < 10 ? spelledOut(row.joined(), row.line) : row);
}

/// Doubts the lines that resemble a board only together, such as "Ziel: 3 1" over "2 o".
void doubtLines(Candidates& all, const Tally& kept) {
  std::vector<Candidate*> lines;  // The last reading of each line is the fullest.
  for (Candidate& one : all) {
    if (one.status == Status::Word) continue;
    if (!lines.empty() && lines.back()->line() == one.line()) lines.pop_back();
    lines.push_back(&one);
  }
  for (std::size_t first = 0; first < lines.size() && kept.tiles > kept.frogs; ++first) {
    Tally tally;
    for (std::size_t last = first; last < lines.size() && tally.rows < kMaxSide; ++last) {
      const Candidate& line = *lines[last];
      if (line.status == Status::Kept || line.beside != nullptr) break;
      if (std::cmp_not_equal(line.line() - lines[first]->line(), last - first)) break;
      addLike(kept, line, tally);
      for (std::size_t at = first; at <= last && resemblesBoard(tally, kept); ++at)
        lines[at]->isDoubted = true;
    }
  }
}

/// Doubts what looks like a board or a row of one, and what is announced as the goal and comes last.
void doubtEach(Candidates& all, const Tally& kept, const Candidate* lastKept) {
  for (Candidate& one : all) {
    if (one.status == Status::Kept) continue;
    const Tally tally(one.rows);
    const bool isGoal = one.isAnnounced || (one.status == Status::Loose && one.label == Label::Goal);
    if (one.beside != nullptr) {
      one.isDoubted = extendsBoard(tally, Tally(one.beside->rows));
    } else {
      one.isDoubted = resemblesBoard(tally, kept) || resemblesRow(tally, kept) || (isGoal && &one > lastKept);
    }
  }
}

/// Keeps what is doubted, so that its mistake is reported, or refuses it at once if it has a word.
std::optional<Error> keepDoubts(Candidates& all) {
  Tally kept;
  const Candidate* lastKept = nullptr;
  for (Candidate& one : all) {
    if (one.status == Status::Line && lastKept != nullptr && lastKept->line() == one.line())
      one.beside = lastKept;
    if (one.status != Status::Kept) continue;
    for (const Row& row : one.rows) kept.add(row);
    lastKept = &one;
  }
  if (lastKept == nullptr) {
    likeliestBoard(all).isDoubted = true;
  } else {
    doubtEach(all, kept, lastKept);
    doubtLines(all, kept);
  }
  for (Candidate& one : all) {
    if (!one.isDoubted) continue;
    if (auto error = strayIn(one.rows)) return error;
    one.status = Status::Kept;
  }
  return std::nullopt;
}

/// The label of several words. With both names, as in "Start and goal", the start comes first.
Label together(Label first, Label second) {
  return first >= Label::Start && second >= Label::Start && first != second ? Label::Start
                                                                            : std::max(first, second);
}

}  // namespace

Result<Body> bodyOf(std::string_view bytes, Doubts doubts) {
  if (bytes.size() > kMostBytes) return refuse({"too-large", "too-much-text"});
  Candidates all = Finder(bytes).found;
  keepBoards(all);
  if (doubts == Doubts::AreBoards && !all.empty()) {
    if (auto error = keepDoubts(all)) return refuse(*error);
  }

  Body body;
  Label label = Label::None;
  for (Candidate& one : all) {
    label = together(label, one.label);
    if (one.status == Status::Kept) {
      one.rows[0].label = std::exchange(label, Label::None);
      for (const Row& row : one.rows) body.rows.push_back(row);
    } else if (const auto size = sizeIn(one.rows[0].joined())) {
      body.sizeInTitle = size;
    }
  }
  if (body.rows.empty()) return refuse({"empty", "no-board"});
  return body;
}

}  // namespace hopslide
