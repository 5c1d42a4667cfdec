// The contest's program: two positions on standard input, the fewest moves on standard output.
#include <cstdio>
#include <string>

#include "notation/text.hpp"
#include "solver/solve.hpp"

namespace {

/// About a minute's work. IDA* never runs out of memory, so nothing else would end a shuffled 5×5.
constexpr std::uint64_t kLargeGridBudget = 1'000'000'000;

/// Prints, say, "hopslide-judge: bad-pieces: tile-twice, line 1, cell 8, tile 7, missing 8".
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
  // One byte more than is allowed is enough for the reader to refuse the rest unread.
  std::string input(hopslide::kMaxTextBytes + 1, '\0');
  input.resize(std::fread(input.data(), 1, input.size(), stdin));

  // Less than a contest's 256 MB, which must also hold the program.
  auto request = hopslide::parseRequest(input, {{"memory", "240"}});
  if (!request) return reportError(request.error());
  if (isTileGrid(request->puzzle) && !isProofExpected(request->puzzle, request->options.memory))
    request->options.budget = kLargeGridBudget;
  const auto solution = runToEnd(hopslide::Solve(*request));
  if (!solution) return reportError(solution.error());
  std::printf("%d\n", solution->moves());
  return 0;
}
