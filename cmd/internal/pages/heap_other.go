//go:build !linux

package pages

func askForHeap() {}
