package gate

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestTheWaitForATurnComesOffTheTimeout(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		turns := make(chan struct{}, 1)
		first, second := Request{Timeout: 10 * time.Second}, Request{Timeout: 10 * time.Second}
		release, err := first.takeTurn(t.Context(), turns)
		if err != nil {
			t.Fatal(err)
		}
		time.AfterFunc(3*time.Second, release)
		_, err = second.takeTurn(t.Context(), turns)
		if err != nil || first.Timeout != 10*time.Second || second.Timeout != 7*time.Second {
			t.Errorf("got %s and %s, %v", first.Timeout, second.Timeout, err)
		}
	})
}
