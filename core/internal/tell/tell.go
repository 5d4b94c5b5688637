// Package tell is what the engine has to say, before it has words: who did what to
// whom, and how much. Package phrase makes the sentences.
//
//	tell.Of("put", rope, chest)
//
// Each id is declared, with its arguments, in content/std/messages. A test holds every
// call to its declaration.
package tell

// ID names a message of the catalogue.
type ID string

// Lesson is a stat of which the player has learnt more: the member, the stat's name and short
// name, and its bounds. Lessons that continue each other are told as one sentence.
const Lesson ID = "lesson"

// Message is an id with its arguments. The zero Message says nothing.
type Message struct {
	ID   ID
	Args []any
}

// Of makes a message. Each argument is a Noun, an int, a string, a bool, a Message or a slice of one of these.
func Of(id ID, args ...any) Message { return Message{id, args} }

// Text is a message of words that are not the engine's: an author's or a player's.
func Text(words string) Message {
	if words == "" {
		return Message{}
	}
	return Of("text", words)
}

// IsZero reports whether there is nothing to say.
func (m Message) IsZero() bool { return m.ID == "" }

// Noun is someone or something, as it was when it was spoken of.
type Noun struct {
	Name string
	// Made stands for Name where the engine has to make one up, as for a gate without one.
	Made *Message
	// Count is how many there are; 0 counts as 1.
	Count int
	// Proper is true for a person's name, which takes no article. You is true for a solo walker.
	Proper, You bool
}

// Named is one thing that has only a name.
func Named(name string) Noun { return Noun{Name: name} }

// Called is one thing whose name is a message.
func Called(id ID, args ...any) Noun { return Noun{Made: &Message{id, args}} }

// Times is so many of the same.
func (n Noun) Times(count int) Noun {
	n.Count = count
	return n
}

// Why is what the player is told of an error: its own message if it has one, and otherwise its text.
func Why(err error) Message {
	if err == nil {
		return Message{}
	}
	if told, has := err.(interface{ Why() Message }); has && !told.Why().IsZero() {
		return told.Why()
	}
	return Text(err.Error())
}
