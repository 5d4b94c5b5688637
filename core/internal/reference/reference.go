// Package reference writes the Lua API's reference and editor stubs, from the
// tables that the loader itself uses.
package reference
