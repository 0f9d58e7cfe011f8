hooks_front = ganchos delante: { $letters }
hooks_back = ganchos detrás: { $letters }
hooks_key = Las letras pequeñas son ganchos: cada una forma otra palabra por ese lado.
