#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hopslide {

/// The limits on a text of one puzzle, and on a list of them.
inline constexpr std::size_t kMaxTextBytes = std::size_t{64} * 1024,
                             kMaxListBytes = std::size_t{4} * 1024 * 1024;
inline constexpr int kMaxPuzzles = 10'000;

/// The characters of a file in UTF-8 or UTF-16.
std::u32string decodeText(std::string_view bytes);

/// The lines of a file in UTF-8 or UTF-16, with any line ending. Look-alikes (full-width forms, the
/// brackets, quotes and arrows of other scripts) become ASCII, and invisible characters and comments
/// are dropped. Bytes of another encoding become U+FFFD, a letter like any other.
std::vector<std::u32string> normalizedLines(std::string_view bytes);

/// The same lines with nothing guessed: only full-width forms become ASCII, spaces become " ", and
/// invisible characters are dropped.
std::vector<std::u32string> strictLines(std::string_view bytes);

std::string toUtf8(std::u32string_view text);

/// `text` with its ASCII letters in lower case and no spaces at either end.
std::string lowerTrimmed(std::string_view text);

/// UTF-8 with its full-width letters, digits and spaces as ASCII, as a Chinese keyboard types them.
std::string toHalfWidth(std::string_view text);

/// What bytes of another encoding become.
inline constexpr char32_t kReplacementCharacter = 0xFFFD;

constexpr bool isDigit(char32_t c) { return c >= '0' && c <= '9'; }
/// What stands between spaces.
std::vector<std::u32string> splitWords(std::u32string_view text);
bool isOneOf(char32_t c, std::u32string_view set);

/// The value of a string of digits, capped at a billion; -1 for any other string.
int parseNumber(std::u32string_view text);

}  // namespace hopslide
