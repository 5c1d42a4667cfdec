// The program for a contest judge. It reads two positions from standard input and prints the fewest moves.
#include <cstdio>
#include <string>

#include "notation/text.hpp"
#include "solver/solve.hpp"

namespace {

/// This is about a minute's work. IDA* never runs out of memory, so nothing else would stop it on a
/// shuffled 5×5.
constexpr std::uint64_t kLargeGridBudget = 1'000'000'000;

/// Prints a line such as "hopslide-judge: bad-pieces: tile-twice, line 1, cell 8, tile 7, missing 8".
int reportError(const hopslide::Error& error) {
  std::string message = std::string("hopslide-judge: ").append(error.code).append(": ").append(error.reason);
  for (const auto& [name, value] : error.details) message.append(", ").append(name).append(" ").append(value);
  std::fprintf(stderr, "%s\n", message.c_str());
  return error.code == "limit" ? 3 : 2;
}

}  // namespace

int main(int argc, char** /*argv*/) {
  if (argc > 1) {
    std::fputs("hopslide-judge takes no options: give it a start and a goal on standard input.\n", stderr);
    return 2;
  }
  // Reading one byte over the limit is enough to know that an input is too long.
  std::string input(hopslide::kMaxTextBytes + 1, '\0');
  input.resize(std::fread(input.data(), 1, input.size(), stdin));
  if (input.size() > hopslide::kMaxTextBytes) return reportError({"too-large", "too-much-text"});

  // The limit is below a contest's 256 MB, which must also hold the program itself.
  auto request = hopslide::parseRequest(input, {{"memory", "240"}});
  if (!request) return reportError(request.error());
  if (isTileGrid(request->puzzle) && !isProofExpected(request->puzzle, request->options.memory))
    request->options.budget = kLargeGridBudget;
  const auto solution = runToEnd(hopslide::SolveJob(*request));
  if (!solution) return reportError(solution.error());
  std::printf("%d\n", solution->moves());
  return 0;
}
