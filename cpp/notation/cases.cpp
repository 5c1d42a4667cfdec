#include "notation/cases.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "notation/writer.hpp"

namespace hopslide {
namespace {

using BoardSpan = std::span<const ParsedBoard>;

bool hasLabel(const ParsedBoard& entry, Label label) { return std::ranges::count(entry.labels, label) > 0; }
/// With both labels, as in "Start and goal", the first board is the start.
bool isGoal(const ParsedBoard& entry) {
  return hasLabel(entry, Label::Goal) && !hasLabel(entry, Label::Start);
}
bool isStart(const ParsedBoard& entry) {
  return hasLabel(entry, Label::Start) && !hasLabel(entry, Label::Goal);
}

Label lastLabelOf(const ParsedBoard& entry) {
  Label last = Label::Other;
  for (const Label label : entry.labels) last = label == Label::Other ? last : label;
  return last;
}

int cellsChanged(const ParsedBoard& from, const ParsedBoard& to) {
  if (from.error || to.error || from.position.size() != to.position.size()) return -1;
  int changed = 0;
  for (std::size_t at = 0; at < from.position.size(); ++at)
    changed += int{from.position[at] != to.position[at]};
  return changed == 0 || moved(from.position, gapOf(to.position)) == to.position ? changed : -1;
}

/// Counts the boards at the front of `rest` that form a sample solution from `start`. They must be labelled
/// "Output" or "Step", and each must be one move from the previous one.
std::size_t pathLength(const ParsedBoard& start, BoardSpan rest) {
  const Label label = lastLabelOf(rest[0]);
  const int first = cellsChanged(start, rest[0]);
  if (first < 0 || (label != Label::Output && label != Label::Step)) return 0;
  const auto continuesPath = [&](const ParsedBoard& last, const ParsedBoard& next) {
    const auto isPathLabel = [](Label label) { return label == Label::Other || label == Label::Step; };
    return cellsChanged(last, next) > 0 && std::ranges::all_of(next.labels, isPathLabel);
  };
  std::size_t length = 1;
  while (length < rest.size() && continuesPath(rest[length - 1], rest[length])) ++length;
  return length > 1 ? length : 0;
}

void dropWorkedPaths(std::vector<ParsedBoard>& entries) {
  std::vector<ParsedBoard> kept;
  for (std::size_t at = 0, length = 0; at < entries.size(); at += std::max<std::size_t>(length, 1)) {
    length = 0;
    for (std::size_t back = 1; back <= std::min<std::size_t>(2, kept.size()) && length == 0; ++back) {
      ParsedBoard& start = kept[kept.size() - back];
      length = pathLength(start, BoardSpan(entries).subspan(at));
      if (length > 0)
        start.notes.push_back(Error("board-ignored", "path-ignored").with("line", entries[at].line));
    }
    if (length == 0) kept.push_back(std::move(entries[at]));
    // If the text is nothing but a path, the puzzle goes from its first position to its last.
    if (length > 0 && length + 1 == entries.size() && lastLabelOf(kept[0]) == Label::Step) {
      kept.push_back(std::move(entries.back()));
      kept.back().labels = {Label::Goal};
    }
  }
  entries = std::move(kept);
}

/// Removes a first board that is really a header of column numbers. Returns whether there was one.
bool dropColumnNumbers(ParsedBoards& boards) {
  std::vector<ParsedBoard>& entries = boards.entries;
  if (!boards.beginsWithColumnNumbers || boards.headerLine > 0 || entries[0].isBesideWords ||
      std::ranges::any_of(entries, isGoal) || hasLabel(entries[0], Label::Case) ||
      hasLabel(entries[1], Label::Step))
    return false;
  std::vector<Error>& notes = entries[1].notes;
  notes.insert(notes.end(), entries[0].notes.begin(), entries[0].notes.end());
  notes.push_back(Error("number-ignored", "header-ignored").with("line", entries[0].line));
  entries.erase(entries.begin());
  return true;
}

/// Splits the boards into groups at Case, Example, Sample or a repeated Input. If that gives only one
/// group, splits them after each Output instead.
std::vector<BoardSpan> splitAtLabels(BoardSpan entries, int outputs) {
  const bool hasInputs =
      std::ranges::count_if(entries, [](const ParsedBoard& one) { return hasLabel(one, Label::Input); }) > 1;
  std::vector<BoardSpan> groups;
  for (const bool isByOutput : {false, true}) {
    groups.clear();
    std::size_t first = 0;
    for (std::size_t at = 1; at < entries.size(); ++at) {
      const ParsedBoard& entry = entries[at];
      const bool isLabelled =
          (hasLabel(entry, Label::Case) || (hasInputs && hasLabel(entry, Label::Input))) &&
          lastLabelOf(entry) != Label::Output;
      if (!(isByOutput ? outputs > 1 && hasLabel(entry, Label::Output) : isLabelled) || isGoal(entry))
        continue;
      groups.push_back(entries.subspan(first, at - first));
      first = at;
    }
    groups.push_back(entries.subspan(first));
    if (groups.size() > 1) break;
  }
  return groups;
}

/// Decides whether a group holds starts or pairs, from its Start and Goal labels, the `goal` option and the
/// boards themselves. Returns nothing if that is ambiguous.
std::optional<Grouping> inferGrouping(BoardSpan entries, const GroupingOptions& grouping, bool isWhole) {
  const auto count = std::ssize(entries), goals = std::ranges::count_if(entries, isGoal);
  if (count == 1) return Grouping::Start;
  if (std::ranges::all_of(entries, isStart)) return Grouping::Start;
  if (count == 2)
    return grouping.hasGoal && !grouping.keepsPair && isWhole && goals == 0 ? Grouping::Start
                                                                            : Grouping::Pair;
  if (grouping.hasGoal && goals == 0) return Grouping::Start;
  if (count % 2 != 0) return goals == 0 ? std::optional(Grouping::Start) : std::nullopt;
  for (std::ptrdiff_t at = 0; at < count; at += 2) {
    const ParsedBoard &first = entries[at], &second = entries[at + 1];
    const bool fillsLine = first.line == second.line && (at == 0 || entries[at - 1].line < first.line);
    // This is how `generate` prints its puzzles: two lines each, with an empty line between them.
    const bool fillsParagraph = first.labels.empty() && first.line + 1 == second.line &&
                                (at == 0 || entries[at - 1].line + 1 < first.line);
    if (goals > 0 ? isGoal(first) == isGoal(second)
                  : !fillsLine && !fillsParagraph && first.kind != PuzzleKind::Frogs)
      return std::nullopt;
  }
  return Grouping::Pair;
}

/// The goal is the second board, unless a heading or a label says otherwise. A Goal label on the first board
/// does not count if it could be a title over both.
Case pairOf(const ParsedBoard& first, const ParsedBoard& second, bool isGoalFirst) {
  const bool isFirstTheGoal = isGoal(first) && (!second.labels.empty() || first.isBesideWords);
  // The first board's label may be in a language or an encoding that is not understood.
  const bool isSecondTheStart = isStart(second) && second.followsLabel && second.isBesideWords &&
                                first.isBesideWords && !first.labels.empty() &&
                                !hasLabel(first, Label::Start);
  const bool isSwapped = !isGoal(second) && (isGoalFirst || isFirstTheGoal || isSecondTheStart);
  return isSwapped ? Case{&second, &first} : Case{&first, &second};
}

/// A single board labelled as the goal, above or below all the others, is the goal for each of them.
/// Returns no cases if there is no such board.
std::vector<Case> withSharedGoal(BoardSpan all) {
  const bool isAbove = isGoal(all.front()) && (all.size() > 2 || (all.size() == 2 && !all[1].labels.empty()));
  std::vector<Case> cases;
  if (std::ranges::count_if(all, isGoal) == 1 && (isAbove || (all.size() > 1 && isGoal(all.back())))) {
    for (const ParsedBoard& start : all.subspan(isAbove ? 1 : 0, all.size() - 1))
      cases.push_back({&start, isAbove ? &all.front() : &all.back()});
  }
  return cases;
}

Result<std::vector<Case>> groupBoards(const ParsedBoards& boards, const GroupingOptions& grouping) {
  const BoardSpan all = boards.entries;
  if (std::vector<Case> shared = withSharedGoal(all); !shared.empty() && grouping.each != Grouping::Pair)
    return shared;
  const std::vector<BoardSpan> groups = grouping.each ? std::vector{all} : splitAtLabels(all, boards.outputs);
  std::optional<Grouping> stated = grouping.each;
  if (!stated && groups.size() == 1 && boards.header == std::ssize(all)) stated = Grouping::Start;
  if (!stated && groups.size() == 1 && 2 * boards.header == std::ssize(all)) stated = Grouping::Pair;

  std::vector<Case> cases;
  for (const BoardSpan group : groups) {
    const std::optional<Grouping> each = stated ? stated : inferGrouping(group, grouping, groups.size() == 1);
    if (!each)
      return fail(
          Error("bad-shape", "which-cases").with("line", group[0].line).with("boards", std::ssize(group)));
    const std::size_t boardsEach = each == Grouping::Pair ? 2 : 1;
    if (group.size() % boardsEach != 0)
      return fail(Error("bad-shape", "unpaired").with("line", group.back().line));
    for (std::size_t at = 0; at < group.size(); at += boardsEach)
      cases.push_back(each == Grouping::Pair ? pairOf(group[at], group[at + 1], boards.isGoalFirst)
                                             : Case{&group[at], nullptr});
  }
  return cases;
}

}  // namespace

Result<std::vector<Case>> groupIntoCases(ParsedBoards& boards, GroupingOptions grouping) {
  if (!grouping.each && dropColumnNumbers(boards)) grouping.each = Grouping::Start;
  dropWorkedPaths(boards.entries);
  Result<std::vector<Case>> cases = groupBoards(boards, grouping);
  ParsedBoard& first = boards.entries[0];
  const int header = boards.header, cells = first.shape.cells();
  if (cases && (header <= 0 || std::cmp_equal(header, cases->size()) ||
                (first.kind == PuzzleKind::Tiles && (header == cells || header == cells - 1)))) {
    if (boards.headerLine > 0 && std::cmp_not_equal(header, cases->size()))
      first.notes.push_back(Error("number-ignored", "number-ignored")
                                .with("line", boards.headerLine)
                                .with("value", boards.headerText));
    return cases;
  }
  // A typo can merge two boards or split one, so report it first as the likely cause.
  for (const ParsedBoard& entry : boards.entries) {
    if (entry.error) return fail(*entry.error);
  }
  if (!cases && (header <= 0 || grouping.each)) return cases;
  const bool isSize = boards.entries.size() <= 2 && header > 1 && header <= kMaxCups;
  const char* reason = !isSize                           ? "odd-header"
                       : first.kind == PuzzleKind::Frogs ? "cups-disagree"
                                                         : "size-disagrees";
  return fail(Error("bad-shape", reason)
                  .with("line", boards.headerLine)
                  .with("stated", isSize && first.kind == PuzzleKind::Tiles ? sizeText({header, header})
                                                                            : boards.headerText)
                  .with("found", sizeText(first.shape))
                  .with("cups", cells)
                  .with("boards", std::ssize(boards.entries)));
}

}  // namespace hopslide
