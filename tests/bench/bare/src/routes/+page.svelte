<div role="group" aria-label="Your board"><button>One square</button></div>
