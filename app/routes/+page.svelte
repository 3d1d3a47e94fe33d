<h1>Tableside</h1>
