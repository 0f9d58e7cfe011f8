hooks_front = ganchos antes: { $letters }
hooks_back = ganchos depois: { $letters }
hooks_key = As letras pequenas são ganchos: cada uma forma outra palavra daquele lado.
