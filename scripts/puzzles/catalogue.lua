-- The puzzles, in the order offered. Each is declared in rounds/<id>.lua.
return {
  "index", "sums", "largest", "odds", "reverse", "sort", "common",
  "shape", "binary", "cipher", "stack", "trace", "moves", "packing",
}
