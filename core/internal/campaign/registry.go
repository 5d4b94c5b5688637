package campaign

import (
	"strings"

	"gloam/core/internal/state"
	"gloam/core/internal/text"
)

// Definition is any declaration.
type Definition interface{ Base() *Def }

// Registered is a pointer to a declaration of one kind.
type Registered interface {
	comparable
	Definition
}

// Shelf is a Registry of any kind.
type Shelf interface {
	Add(Definition)
	Defer(ids []string, maker func(place int) Definition)
	Has(id string) bool
	Def(id string) *Def
	Definitions() []Definition
	Defs() []*Def
	IDs() []string
}

// Registry holds the definitions of one kind, in the order declared. Reading it
// may make a deferred definition, so it belongs to one goroutine.
type Registry[T Registered] struct {
	all    []T
	places text.Index[int]
	// make is nil unless some of all may still be nil.
	make func(place int) Definition
}

// Add registers a definition, which must be of the registry's kind.
func (r *Registry[T]) Add(def Definition) {
	r.places.Put(def.Base().ID, len(r.all))
	r.all = append(r.all, def.(T))
}

// Defer fills an empty registry with definitions that are made when first asked for.
func (r *Registry[T]) Defer(ids []string, maker func(place int) Definition) {
	if len(ids) == 0 {
		return
	}
	r.all, r.make = make([]T, len(ids)), maker
	r.places.Reserve(len(ids))
	for place, id := range ids {
		r.places.Put(id, place)
	}
}

func (r *Registry[T]) at(place int) (absent T) {
	if r.all[place] == absent {
		r.all[place] = r.make(place).(T)
	}
	return r.all[place]
}

// Get returns the definition with this id, or nil.
func (r *Registry[T]) Get(id string) (absent T) {
	if place, found := r.places.Get(id); found {
		return r.at(place)
	}
	return absent
}

// Of is Get for an entity in play, which is asked about many times a turn.
func (r *Registry[T]) Of(e *state.Entity) T {
	def, kept := e.Definition.(T)
	if !kept {
		def = r.Get(e.Def)
		e.Definition = def
	}
	return def
}

// Has reports whether the id is declared.
func (r *Registry[T]) Has(id string) bool {
	_, found := r.places.Get(id)
	return found
}

// Len is the number of definitions.
func (r *Registry[T]) Len() int { return len(r.all) }

// All returns every definition. The caller must not change the list.
func (r *Registry[T]) All() []T {
	if r.make != nil {
		for place := range r.all {
			r.at(place)
		}
		r.make = nil
	}
	return r.all
}

// Any reports whether some definition passes a test. Unlike All, it makes none after that one.
func (r *Registry[T]) Any(passes func(T) bool) bool {
	for place := range r.all {
		if passes(r.at(place)) {
			return true
		}
	}
	return false
}

// Def returns what a definition has in common with the others, or nil.
func (r *Registry[T]) Def(id string) *Def {
	if !r.Has(id) {
		return nil
	}
	return r.Get(id).Base()
}

// Definitions is All, for a caller that doesn't know the kind.
func (r *Registry[T]) Definitions() []Definition {
	defs := make([]Definition, r.Len())
	for place, def := range r.All() {
		defs[place] = def
	}
	return defs
}

// Defs lists what the definitions have in common.
func (r *Registry[T]) Defs() []*Def {
	defs := make([]*Def, r.Len())
	for place, def := range r.All() {
		defs[place] = def.Base()
	}
	return defs
}

// IDs lists the definitions' ids, and makes none that is deferred.
func (r *Registry[T]) IDs() []string {
	if r.make != nil {
		return r.places.Names()
	}
	var ids []string
	for _, def := range r.all {
		ids = append(ids, def.Base().ID)
	}
	return ids
}

// AddOutcome notes a declared outcome under its path.
func (c *Campaign) AddOutcome(outcome *Outcome) {
	if c.outcomes == nil {
		c.outcomes = map[string]*Outcome{}
	}
	c.outcomes[outcome.Path] = outcome
}

// Outcome returns the declared outcome with this path, or nil.
func (c *Campaign) Outcome(path string) *Outcome {
	if outcome := c.outcomes[path]; outcome != nil {
		return outcome
	}
	return c.Outcomes()[path]
}

// OwnerOf is the declaration that an outcome's path starts with, such as "event well".
func OwnerOf(path string) string { return path[:strings.IndexAny(path+"/", "/.")] }

// Outcomes returns every declared outcome by its path.
func (c *Campaign) Outcomes() map[string]*Outcome {
	// A deferred definition adds its outcomes as it is made.
	for _, kind := range c.Kinds() {
		kind.Shelf.Definitions()
	}
	return c.outcomes
}
