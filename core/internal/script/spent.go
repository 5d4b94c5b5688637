package script

// Spent is a running count of the scripts' work, in instructions, and one of the bytes that they have allocated.
func (r *Runtime) Spent() (work, bytes int64) { return r.vm.Spent() }

// Stored counts the entries of tables that the latest action stored.
func (r *Runtime) Stored() int { return r.copied }

// Ration lowers what the scripts may allocate in one action.
func (r *Runtime) Ration(bytes int) { r.vm.Ration(bytes) }
