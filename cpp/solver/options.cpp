#include "solver/options.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <span>

#include "notation/size.hpp"
#include "notation/text.hpp"

namespace hopslide {
namespace {

// In the order of their enums.
constexpr std::array<std::string_view, 9> kAlgorithms{"auto", "bfs",    "bidirectional", "astar", "idastar",
                                                      "dfs",  "greedy", "iddfs",         "beam"};
constexpr std::array<std::string_view, 3> kEstimates{"manhattan", "misplaced", "none"};
constexpr std::array<std::string_view, 2> kGoalTests{"generate", "expand"}, kEach{"start", "pair"};

/// The largest whole number that JavaScript holds exactly.
constexpr std::uint64_t kMostExact = (std::uint64_t{1} << 53) - 1;

using Setting = Settings::value_type;

std::string wordOf(const Setting& setting) { return folded(narrowed(setting.second)); }

Error badValue(const char* cause, const Setting& setting) {
  return Error("bad-option", cause).with("option", setting.first).with("value", setting.second);
}

Result<std::uint64_t> choice(const Setting& setting, std::span<const std::string_view> names) {
  const auto found = std::ranges::find(names, wordOf(setting));
  if (found != names.end()) return found - names.begin();
  std::string all;
  for (std::string_view name : names) all.append(all.empty() ? "" : ", ").append(name);
  return refuse(badValue("unknown-choice", setting).with("names", all));
}

Result<std::uint64_t> wholeNumber(const Setting& setting, int least) {
  const std::string text = wordOf(setting);
  std::uint64_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  const bool isNumber = error == std::errc{} && end == text.data() + text.size();
  if (isNumber && std::cmp_greater_equal(value, least) && value <= kMostExact) return value;
  return refuse(badValue("not-a-whole-number", setting).with("least", least));
}

/// By hand, since the library's reader of fractions would be a tenth of the widget.
Result<double> seconds(const Setting& setting) {
  std::string digits = wordOf(setting);
  if (digits == "infinity") return kMostExact;
  double scale = 1;
  if (const std::size_t point = digits.find('.'); point != std::string::npos) {
    digits.erase(point, 1);
    for (std::size_t place = point; place < digits.size(); ++place) scale *= 10;
  }
  if (digits.empty() || digits.find_first_not_of("0123456789") != std::string::npos)
    return refuse(badValue("not-seconds", setting));
  double value = 0;
  for (const char digit : digits) value = 10 * value + (digit - '0');
  return value / scale;
}

Result<Size> size(const Setting& setting) {
  std::u32string text = plainLines(setting.second)[0];
  std::erase(text, U' ');
  const std::optional<Size> size = sizeIn(text);
  if (!size || size->rows < 1 || size->columns < kMinSide) return refuse(badValue("not-a-size", setting));
  if (size->rows == 1) return *size;
  const Result<Shape> frame = frameOf(*size);
  if (!frame) return refuse(frame.error());
  return *size;
}

/// A row of cups has no up or down, so "LR" and "RL" are whole orders too.
Result<std::string> order(const Setting& setting) {
  std::string letters;
  for (char letter : wordOf(setting)) letters += static_cast<char>(letter - 'a' + 'A');
  if (letters == "LR" || letters == "RL") letters = "U" + letters + "D";
  if (std::ranges::is_permutation(letters, std::string_view("ULRD"))) return letters;
  return refuse(badValue("not-an-order", setting));
}

std::optional<Error> apply(const Setting& setting, Options& options) {
  const auto set = [](auto result, auto assign) -> std::optional<Error> {
    if (!result) return result.error();
    assign(*result);
    return std::nullopt;
  };
  const auto capped = [](std::uint64_t value) {
    return static_cast<int>(std::min<std::uint64_t>(value, 1'000'000));
  };
  const auto& [name, value] = setting;
  Reading& reading = options.reading;

  if (name == "goal") reading.goal = value;
  if (name == "rules") reading.rules = value;
  if (name == "goal" || name == "rules") return std::nullopt;
  if (name == "moves" && wordOf(setting) == "hardest") return std::nullopt;
  if (name == "size") return set(size(setting), [&](Size size) { reading.size = size; });
  if (name == "reach") return set(wholeNumber(setting, 1), [&](auto cups) { reading.reach = capped(cups); });
  if (name == "order") return set(order(setting), [&](auto letters) { reading.order = std::move(letters); });
  if (name == "each") return set(choice(setting, kEach), [&](auto nth) { reading.each = Each(nth); });
  if (name == "case") return set(wholeNumber(setting, 1), [&](auto nth) { reading.chosen = capped(nth); });
  if (name == "algorithm")
    return set(choice(setting, std::span(kAlgorithms).first<8>()),
               [&](auto nth) { options.algorithm = Algorithm(nth); });
  if (name == "heuristic")
    return set(choice(setting, kEstimates), [&](auto nth) { options.estimate = Estimate(nth); });
  if (name == "goalTest")
    return set(choice(setting, kGoalTests), [&](auto nth) { options.goalTest = GoalTest(nth); });
  if (name == "memory")
    return set(wholeNumber(setting, 1), [&](auto mb) { options.memory = capped(mb) * kMegabyte; });
  if (name == "budget") return set(wholeNumber(setting, 1), [&](auto most) { options.budget = most; });
  if (name == "within") return set(seconds(setting), [&](double time) { options.within = time; });
  if (name == "round") return set(wholeNumber(setting, 0), [&](auto nth) { options.round = capped(nth); });
  if (name == "moves")
    return set(wholeNumber(setting, 0), [&](auto moves) { options.moves = capped(moves); });
  if (name == "seed") return set(wholeNumber(setting, 0), [&](auto seed) { options.seed = seed; });
  return badValue("unknown-option", setting);
}

}  // namespace

Result<Options> readOptions(const Settings& settings) {
  Options options;
  for (const Setting& setting : settings) {
    if (auto error = apply(setting, options)) return refuse(*error);
  }
  return options;
}

std::string_view nameOf(Algorithm algorithm) { return kAlgorithms[std::to_underlying(algorithm)]; }

Result<Request> readRequest(std::string_view bytes, const Settings& settings, bool isGoalEnough) {
  Result<Options> options = readOptions(settings);
  if (!options) return refuse(options.error());
  options->reading.isGoalEnough = isGoalEnough;
  Result<Puzzle> puzzle = readPuzzle(bytes, options->reading);
  if (!puzzle) return refuse(puzzle.error());
  return Request{std::move(*puzzle), std::move(*options)};
}

}  // namespace hopslide
