<!-- One strip of a slow curtain. Its rests are the openings: find one and let the curtain pass. -->
<bulletml>
  <action label="top">
    <repeat>
      <times>3 + $rank * 5</times>
      <action>
        <fire>
          <direction type="absolute">180</direction>
          <speed>1.15</speed>
          <bullet label="petal"/>
        </fire>
        <wait>7</wait>
      </action>
    </repeat>
  </action>
</bulletml>
