// Command serve shows the built site on 127.0.0.1, at port 8080 or PORT. DIST names another
// folder than dist. It is for one's own machine: docs/hosting.md covers real hosts.
package main

import (
	"cmp"
	"fmt"
	"log"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"time"
)

func main() {
	log.SetFlags(0)
	root := filepath.Join(cmp.Or(os.Getenv("DIST"), "dist"), "site")
	if _, err := os.Stat(root); err != nil {
		log.Fatalf("%v: run ./build.sh first", err)
	}
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", cmp.Or(os.Getenv("PORT"), "8080")))
	if err != nil {
		log.Fatalf("%v: set PORT to a free port", err)
	}
	fmt.Printf("idloupe is at http://%s/\n", listener.Addr())
	server := http.Server{Handler: handler(os.DirFS(root)), ReadHeaderTimeout: 10 * time.Second}
	log.Fatal(server.Serve(listener))
}
