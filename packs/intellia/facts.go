// Package intellia holds the facts of the intellia pack that are too much for a few lines of jq.
package intellia
