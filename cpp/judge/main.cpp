// The program for a contest judge. It reads two positions from standard input and prints the fewest moves.
#include <cstdint>
#include <cstdio>
#include <hopslide/hopslide.hpp>
#include <string>

namespace {

/// This is below a contest's 256 MB, which must also hold the program itself.
constexpr int kMegabytes = 240;

/// A grid with more cells than this gets a budget of about a minute's work. IDA* never runs out of memory, so
/// nothing else would stop it on a shuffled 5×5.
constexpr int kMaxCellsWithoutBudget = 16;
constexpr std::int64_t kLargeGridBudget = 1'000'000'000;

int reportError(const hopslide::SolveError& error) {
  std::fprintf(stderr, "hopslide-judge: %s (%s): %s\n", error.code.c_str(), error.reason.c_str(),
               error.message.c_str());
  return error.code == "limit" ? 3 : 2;
}

}  // namespace

int main(int argc, char** /*argv*/) {
  if (argc > 1) {
    std::fputs("hopslide-judge takes no options: give it a start and a goal on standard input.\n", stderr);
    return 2;
  }
  // One byte over the limit is enough for the library to refuse an input that is too long.
  std::string input(hopslide::kMaxInputBytes + 1, '\0');
  input.resize(std::fread(input.data(), 1, input.size(), stdin));
  // Notepad begins a file with a byte order mark.
  if (input.starts_with("\xEF\xBB\xBF")) input.replace(0, 3, "   ");
  const auto puzzle = hopslide::parse(input);
  if (!puzzle) return reportError(puzzle.error());

  hopslide::SolveOptions options{.memory = kMegabytes};
  if (puzzle->rows > 1 && puzzle->rows * puzzle->columns > kMaxCellsWithoutBudget)
    options.budget = kLargeGridBudget;
  const auto result = hopslide::solve(puzzle->start, puzzle->goal, options);
  if (!result) return reportError(result.error());
  std::printf("%d\n", result->moves);
  return 0;
}
