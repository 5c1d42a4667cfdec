// Without RTTI, embind's errors can give only a type's number. Its own way to write that number uses C's printf,
// which adds over 1 kB to every download, so the linker is given this function in its place.
addToLibrary({
  $getTypeName__deps: [],
  $getTypeName: (type) => `type ${type}`,
});
