#include "notation/cases.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "notation/writer.hpp"

namespace hopslide {
namespace {

using Entries = std::span<const Entry>;

bool says(const Entry& entry, Name name) { return std::ranges::count(entry.names, name) > 0; }
/// With both names, as in "Start and goal", the start comes first.
bool isGoal(const Entry& entry) { return says(entry, Name::Goal) && !says(entry, Name::Start); }

Name lastNameOf(const Entry& entry) {
  Name last = Name::Other;
  for (const Name name : entry.names) last = name == Name::Other ? last : name;
  return last;
}

int cellsChanged(const Entry& from, const Entry& to) {
  if (from.fault || to.fault || from.position.size() != to.position.size()) return -1;
  int changed = 0;
  for (std::size_t at = 0; at < from.position.size(); ++at)
    changed += int{from.position[at] != to.position[at]};
  return changed == 0 || moved(from.position, gapOf(to.position)) == to.position ? changed : -1;
}

/// How many of `rest` are a worked path from `start`: each a move from the last, under "Output" or "Step".
std::size_t pathLength(const Entry& start, Entries rest) {
  const Name label = lastNameOf(rest[0]);
  const int first = cellsChanged(start, rest[0]);
  if (first < 0 || (label != Name::Output && label != Name::Step)) return 0;
  const auto goesOn = [&](const Entry& last, const Entry& next) {
    const auto isOfPath = [](Name name) { return name == Name::Other || name == Name::Step; };
    return cellsChanged(last, next) > 0 && std::ranges::all_of(next.names, isOfPath);
  };
  std::size_t length = 1;
  while (length < rest.size() && goesOn(rest[length - 1], rest[length])) ++length;
  return length > 1 ? length : 0;
}

void dropWorkedPaths(std::vector<Entry>& entries) {
  std::vector<Entry> kept;
  for (std::size_t at = 0, length = 0; at < entries.size(); at += std::max<std::size_t>(length, 1)) {
    length = 0;
    for (std::size_t back = 1; back <= std::min<std::size_t>(2, kept.size()) && length == 0; ++back) {
      Entry& start = kept[kept.size() - back];
      length = pathLength(start, Entries(entries).subspan(at));
      if (length > 0)
        start.notes.push_back(Error("board-ignored", "path-ignored").with("line", entries[at].line));
    }
    if (length == 0) kept.push_back(std::move(entries[at]));
    // A path that stands alone is a puzzle from its first step to its last.
    if (length > 0 && length + 1 == entries.size() && lastNameOf(kept[0]) == Name::Step) {
      kept.push_back(std::move(entries.back()));
      kept.back().names = {Name::Goal};
    }
  }
  entries = std::move(kept);
}

/// The stretches that Case, Example, Sample and a repeated Input part; or else those that end in an Output
/// each.
std::vector<Entries> labelledIn(Entries entries, int outputs) {
  const bool hasInputs =
      std::ranges::count_if(entries, [](const Entry& one) { return says(one, Name::Input); }) > 1;
  std::vector<Entries> groups;
  for (const bool isByOutput : {false, true}) {
    groups.clear();
    std::size_t first = 0;
    for (std::size_t at = 1; at < entries.size(); ++at) {
      const Entry& entry = entries[at];
      const bool isLabelled = (says(entry, Name::Case) || (hasInputs && says(entry, Name::Input))) &&
                              lastNameOf(entry) != Name::Output;
      if (!(isByOutput ? outputs > 1 && says(entry, Name::Output) : isLabelled) || isGoal(entry)) continue;
      groups.push_back(entries.subspan(first, at - first));
      first = at;
    }
    groups.push_back(entries.subspan(first));
    if (groups.size() > 1) break;
  }
  return groups;
}

/// What the labels Start and Goal, the `goal` option and the boards themselves make of a stretch.
std::optional<Each> eachOf(Entries entries, const Parting& parting, bool isWhole) {
  const auto count = std::ssize(entries), goals = std::ranges::count_if(entries, isGoal);
  if (count == 1) return Each::Start;
  const auto isStart = [](const Entry& entry) {
    return says(entry, Name::Start) && !says(entry, Name::Goal);
  };
  if (std::ranges::all_of(entries, isStart)) return Each::Start;
  if (count == 2)
    return parting.hasGoal && !parting.keepsPair && isWhole && goals == 0 ? Each::Start : Each::Pair;
  if (parting.hasGoal && goals == 0) return Each::Start;
  if (count % 2 != 0) return goals == 0 ? std::optional(Each::Start) : std::nullopt;
  for (std::ptrdiff_t at = 0; at < count; at += 2) {
    const Entry &first = entries[at], &second = entries[at + 1];
    const bool fillsLine = first.line == second.line && (at == 0 || entries[at - 1].line < first.line);
    if (goals > 0 ? isGoal(first) == isGoal(second) : !fillsLine && first.kind != Kind::Frogs)
      return std::nullopt;
  }
  return Each::Pair;
}

/// The goal comes second, unless its label says so and cannot be a title over both boards.
Case pairOf(const Entry& first, const Entry& second) {
  const bool isSwapped = isGoal(first) && !isGoal(second) && (!second.names.empty() || first.isBesideWords);
  return isSwapped ? Case{&second, &first} : Case{&first, &second};
}

/// One goal, above or below all the other boards, is the goal of each. Empty if there is no such goal.
std::vector<Case> withSharedGoal(Entries all) {
  const bool isAbove = isGoal(all.front()) && (all.size() > 2 || (all.size() == 2 && !all[1].names.empty()));
  std::vector<Case> cases;
  if (std::ranges::count_if(all, isGoal) == 1 && (isAbove || (all.size() > 1 && isGoal(all.back())))) {
    for (const Entry& start : all.subspan(isAbove ? 1 : 0, all.size() - 1))
      cases.push_back({&start, isAbove ? &all.front() : &all.back()});
  }
  return cases;
}

Result<std::vector<Case>> parted(const Boards& boards, const Parting& parting) {
  const Entries all = boards.entries;
  if (std::vector<Case> shared = withSharedGoal(all); !shared.empty() && parting.each != Each::Pair)
    return shared;
  const std::vector<Entries> groups = parting.each ? std::vector{all} : labelledIn(all, boards.outputs);
  std::optional<Each> stated = parting.each;
  if (!stated && groups.size() == 1 && boards.header == std::ssize(all)) stated = Each::Start;
  if (!stated && groups.size() == 1 && 2 * boards.header == std::ssize(all)) stated = Each::Pair;

  std::vector<Case> cases;
  for (const Entries group : groups) {
    const std::optional<Each> each = stated ? stated : eachOf(group, parting, groups.size() == 1);
    if (!each)
      return refuse(
          Error("bad-shape", "which-cases").with("line", group[0].line).with("boards", std::ssize(group)));
    const std::size_t boardsEach = each == Each::Pair ? 2 : 1;
    if (group.size() % boardsEach != 0)
      return refuse(Error("bad-shape", "unpaired").with("line", group.back().line));
    for (std::size_t at = 0; at < group.size(); at += boardsEach)
      cases.push_back(each == Each::Pair ? pairOf(group[at], group[at + 1]) : Case{&group[at], nullptr});
  }
  return cases;
}

}  // namespace

Result<std::vector<Case>> casesOf(Boards& boards, Parting parting) {
  dropWorkedPaths(boards.entries);
  Result<std::vector<Case>> cases = parted(boards, parting);
  Entry& first = boards.entries[0];
  const int header = boards.header, cells = first.shape.cells();
  if (cases && (header <= 0 || std::cmp_equal(header, cases->size()) ||
                (first.kind == Kind::Tiles && (header == cells || header == cells - 1)))) {
    if (boards.headerLine > 0 && std::cmp_not_equal(header, cases->size()))
      first.notes.push_back(
          Error("number-ignored", "number-ignored").with("line", boards.headerLine).with("value", header));
    return cases;
  }
  // A slip can make one board of two, or two of one, and is then the real cause.
  for (const Entry& entry : boards.entries) {
    if (entry.fault) return refuse(*entry.fault);
  }
  if (!cases && (header <= 0 || parting.each)) return cases;
  const bool isSize = boards.entries.size() <= 2 && header > 1 && header <= kMaxCups;
  const char* cause = !isSize ? "odd-header" : first.kind == Kind::Frogs ? "cups-disagree" : "size-disagrees";
  return refuse(Error("bad-shape", cause)
                    .with("line", boards.headerLine)
                    .with("stated", isSize && first.kind == Kind::Tiles ? sizeText({header, header})
                                                                        : std::to_string(header))
                    .with("found", sizeText(first.shape))
                    .with("cups", cells)
                    .with("boards", std::ssize(boards.entries)));
}

}  // namespace hopslide
