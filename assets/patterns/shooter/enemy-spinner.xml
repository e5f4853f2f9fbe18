<!-- A three-armed spiral that fills the field if it is left to turn. Kill it first. -->
<bulletml>
  <action label="top">
    <repeat>
      <times>14 + $rank * 14</times>
      <action>
        <fire>
          <direction type="sequence">131 - $rank * 3</direction>
          <speed>1.35</speed>
          <bullet label="star"/>
        </fire>
        <repeat>
          <times>2</times>
          <action>
            <fire>
              <direction type="sequence">120</direction>
              <speed>1.35</speed>
              <bullet label="star"/>
            </fire>
          </action>
        </repeat>
        <wait>9 - $rank * 4</wait>
      </action>
    </repeat>
  </action>
</bulletml>
