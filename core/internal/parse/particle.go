package parse

// matchWhole lays the pattern in hand over the words before its particle.
func (p *parser) matchWhole() {
	closing := p.pattern.particle
	switch last := p.words[p.count-1]; {
	case closing == nil:
		p.match(0, 0)
	case p.count > 1 && among(closing.text, last.text):
		line := p.line
		p.line, p.count = line[:last.start], p.count-1
		p.match(0, 0)
		p.line, p.count = line, p.count+1
	case p.explaining:
		p.lacksParticle = true
		p.match(0, 0)
		p.lacksParticle = false
	}
}

// noteParticle records that the particle is all that a line lacks.
func (p *parser) noteParticle(given int) {
	r := reading{pattern: p.pattern, given: given, spans: p.spans, fit: exactly}
	if p.resolve(&r); r.fit >= unfinished && given == len(p.pattern.elements) {
		p.mismatches = append(p.mismatches, mismatch{p.count, *p.pattern.particle})
	}
}

// searchWithoutSpare tries the words as they are, and then without a closing particle
// that means nothing to their verb, as the "up" of "hang it on the hook up".
func (p *parser) searchWithoutSpare() {
	p.searchWithCount()
	last := p.words[p.count-1].text
	if p.understood() || p.count < 3 || !p.is(particle, last) {
		return
	}
	spare := true
	p.grammar.starting(p.words[0].text, func(candidate *pattern) bool {
		spare = candidate.particle == nil || !among(candidate.particle.text, last)
		return spare
	})
	shorter := p.variant(&p.sentence)
	if shorter.count--; spare {
		if shorter.searchWithCount(); shorter.understood() && shorter.best.given == len(shorter.best.pattern.elements) {
			*p = shorter
		}
	}
}

// closingWord is the best reading's particle as it was typed, or "".
func (p *parser) closingWord() string {
	if p.best.pattern.particle == nil {
		return ""
	}
	return p.echo(p.count-1, p.count)
}
