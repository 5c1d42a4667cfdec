#pragma once

#include <expected>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hopslide {

/// A refusal, unworded: the catalogue in web/messages words it in the reader's language.
struct Error {
  std::string_view code;    ///< One of the public codes, such as "bad-pieces".
  std::string_view reason;  ///< Which message, such as "tile-twice".
  std::vector<std::pair<std::string, std::string>> details;

  Error(const char* code, const char* reason);
  // Out of line: each refusal would otherwise carry a copy of them, which costs the widget kilobytes.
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

std::unexpected<Error> fail(const Error& error);

}  // namespace hopslide
