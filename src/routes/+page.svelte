<h1>Bias Biopsy</h1>
