#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace bowline {

/// A bad file or a failed write. The message names the cause, the place and the fix.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A request that is wrong in itself, such as an unknown option.
class UsageError : public Error {
 public:
  using Error::Error;
};

/// The error for a name that is not among `known`: it suggests the nearest, or lists them all.
/// @param what The sort of thing that was named, such as "command".
UsageError unknown_name(std::string_view what, std::string_view name,
                        const std::vector<std::string>& known);

}  // namespace bowline
