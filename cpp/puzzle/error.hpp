#pragma once

#include <expected>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hopslide {

/// An error as data. The TypeScript side turns it into a message in the user's language.
struct Error {
  std::string_view code;    ///< One of the public codes, such as "bad-pieces".
  std::string_view reason;  ///< Identifies the message, such as "tile-twice".
  std::vector<std::pair<std::string, std::string>> details;

  Error(const char* code, const char* reason);
  // These are defined out of line. Otherwise every place that returns an error would inline them, which
  // adds kilobytes to the WebAssembly.
  Error(const Error& other);
  Error(Error&& other) noexcept;
  Error& operator=(const Error& other);
  Error& operator=(Error&& other) noexcept;
  ~Error();

  Error& with(const char* name, std::string_view value);
  Error& with(const char* name, long long value);
};

template <class T>
using Result = std::expected<T, Error>;

/// Wraps an error so that it can be returned as any `Result`.
std::unexpected<Error> fail(const Error& error);

}  // namespace hopslide
